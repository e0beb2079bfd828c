//! Restoring a backup. Its records, songs and paused runs are merged in. Its settings are taken on a
//! phone that is untouched, and on any other the player is asked.

use super::{Backup, Model, Notice, Personal, Restored};
use crate::store::Settings;

impl Model {
    pub(super) fn restore(&mut self, backup: Backup) {
        let Backup { save, best_runs, picture, sound, missing, run_lost } = backup;
        let is_untouched = self.save.is_untouched();
        self.withdraw_undo();
        let merged = self.save_mut().merge(&save);
        self.merge_best_runs(best_runs);
        self.stars_told = self.journey_stars();
        self.forget_what_was_read();

        let settings = save.profile.settings.clone();
        self.offer = self.what_differs(Personal { settings, picture, sound });
        let taken = self.offer.take_if(|_| is_untouched);
        let took_settings = taken.map(|personal| self.take_settings(personal)).is_some();
        self.read_chosen_song();
        self.notify(Notice::Restored(Box::new(Restored {
            merged,
            took_settings,
            missing,
            run_lost,
        })));
    }

    /// This phone's settings as the backup would leave them, with those of its files that differ from
    /// this phone's. Whatever the backup lacks stays. None if nothing would change.
    fn what_differs(
        &self,
        Personal { mut settings, picture, sound }: Personal,
    ) -> Option<Personal> {
        let ours = self.settings();
        if picture.is_none() {
            settings.forget_picture();
            settings.has_picture = ours.has_picture;
        }
        if sound.is_none() {
            settings.forget_sound();
            settings.own_sound.clone_from(&ours.own_sound);
        }
        if settings.name.is_empty() {
            settings.name.clone_from(&ours.name);
        }
        if settings.song.is_empty() {
            settings.song.clone_from(&ours.song);
        }
        let Settings { modes, choices, styles, .. } = &mut settings;
        for (theirs, ours) in
            [(modes, &ours.modes), (choices, &ours.choices), (styles, &ours.styles)]
        {
            *theirs = ours.clone().into_iter().chain(std::mem::take(theirs)).collect();
        }
        settings.shuffled.clone_from(&ours.shuffled);
        let is_new = |file: &[u8], ours| Some(crc32fast::hash(file)) != ours;
        let picture = picture.filter(|picture| is_new(&picture.file, self.own_checksums[0]));
        let sound = sound.filter(|sound| is_new(&sound.file, self.own_checksums[1]));
        let differs = settings != *ours || picture.is_some() || sound.is_some();
        differs.then_some(Personal { settings, picture, sound })
    }

    /// A backup's settings that the player has yet to be asked about.
    pub fn take_offer(&mut self) -> Option<Personal> {
        self.offer.take()
    }

    pub fn take_settings(&mut self, Personal { settings, picture, sound }: Personal) {
        picture.into_iter().for_each(|picture| self.set_picture(Some(picture)));
        sound.into_iter().for_each(|sound| self.set_sound(Some(sound)));
        *self.settings_mut() = settings;
        self.read_chosen_song();
    }
}
