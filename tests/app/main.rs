//! The whole app, played through the driver as a finger would. It is one program, since each
//! test program costs a link.

mod about;
mod arrivals;
mod backups;
mod challenges;
mod cli;
mod daily;
mod files;
mod fixtures;
mod human;
mod imports;
mod journey;
mod languages;
mod latency;
mod layers;
mod layout;
mod lifecycle;
mod look;
mod menus;
mod messages;
mod monkey;
mod owners;
mod pacman;
mod paused_runs;
mod phone;
mod player;
mod practice;
mod reader;
mod recordings;
mod restores;
mod rivals;
mod saves;
mod scripts;
mod simon;
mod song_identity;
mod song_list;
mod song_names;
mod strays;
mod tiles;
mod verdicts;
#[cfg(target_os = "linux")]
mod window;
mod wording;
