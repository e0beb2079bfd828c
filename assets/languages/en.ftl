### English. Each game keeps its own messages in its folder, as `en.ftl`.

language-name = English

## Numbers, dates and lists

seconds = { $seconds } s
date = { $region ->
    [US] { $month } { $day }, { $year }
   *[other] { $day } { $month } { $year }
}
month-of-year = { $month } { $year }
months = January, February, March, April, May, June, July, August, September, October, November, December
short-months = Jan, Feb, Mar, Apr, May, Jun, Jul, Aug, Sep, Oct, Nov, Dec
# From Monday.
weekdays = M, T, W, T, F, S, S
list-comma = { $others }, { $next }
sentences = { $first } { $second }

## Everywhere

theme-mono = Mono
theme-colorful = Colourful
theme-night = Night
back = Back
dismiss = Dismiss
cancel = Cancel
done = Done
share = Share
play = Play
working = Working on a file…
best = Best { $best }
no-best = No record yet
no-best-here = No record with these settings
best-by-song = Each song has its own record
sound-is-off = The sound is off

## Home

continue = Continue
daily = Daily
challenge = Challenge
scores = Scores
settings = Settings

## Setup and songs

mode = Mode
song = Song
songs = Songs
shuffle = Shuffle
shuffle-detail = A different song each run
search = Search
filter-all = All
filter-mine = Mine
liked = Liked
filter-unplayed = Unplayed
no-song-found = No song matches.
import-song = Import songs
your-songs = Your songs
unnamed-song = Imported song
deleted-song = Deleted song
delete = Delete
delete-song = Delete this song?
delete-song-detail = “{ $title }” leaves the list. Its scores stay.
runs-end = { $count ->
    [one] Its paused run ends where it stands.
   *[other] Its { $count } paused runs end where they stand.
}
imported = Imported
imported-count = Imported: { $count }
not-imported-count = Not imported: { $count }
had-already = You had it already.
chart-by = Chart by { $author }
edit-song = Edit
rename = Rename
save = Save
tune = The part that you tap
tune-found = The tune that Thumbcade found
hear-part = Hear this part
part-number = Part { $number }
practice = Practice sets no record
practise = Practise
practise-where = Practise where it went wrong
from-to = From { $from } to { $to }
slips-marked = The song, with marks where it went wrong
red-marks = Red marks show where it went wrong
start-earlier = Start earlier
start-later = Start later
end-earlier = End earlier
end-later = End later
speed = Speed
wait-for-me = Wait for me
wait-detail = The board stops at each block
loop = Repeat it
tries-in-time = Last tries, in time

## Play

pause = Pause
paused = Paused
score = Score { $score }
resume = Resume
restart = Restart
restart-detail = Ends this run and starts a new one
exit = Exit
exit-detail = Keeps this run for later
help-detail = This run will set no record
end-run = End this run
end-detail = Stops here and shows the results
end-run-question = End this run?
end-run-detail = It stops where it stands, and keeps its score.
end-race-detail = It stops where it stands. Only a finished race has a time.
end-stage-detail = It stops where it stands, and keeps any stars.
end-unranked-detail = It stops where it stands, and sets no record.
end-practice-detail = It stops where it stands. Practice sets no record.
end = End it
paused-runs = Paused runs
no-paused-runs = No run of this game is paused.
played-for = { $time } played
get-ready = Get ready
hearts = Hearts left: { $count }
beat = Beat { $target }
ahead-of-best = { $margin } ahead of your best
behind-best = { $margin } behind your best
level-with-best = Even with your best
ahead = { $margin } ahead
behind = { $margin } behind
neck-and-neck = Neck and neck
to-pass = To pass: { $level }
to-match = To match: { $level }
against = Against { $name }

## Results

won = You did it!
lost = Game over
ended = Run ended
ended-reason = You ended it yourself
practice-over = Practice over
finish-for-record = Finish it to set a time
score-for-record = Score once to set a record
crowns = { $count ->
    [one] { $count } crown
   *[other] { $count } crowns
}
new-best = New best
no-slip = No slip
all-perfect = All perfect
first-record = Your first record here
equals-best = Equals your best
faster = { $margin } faster than before
better = { $margin } more than before
short-of-best = { $margin } off your best of { $best }
you-win = You win!
friend-wins = Your friend wins
named-wins = { $name } wins
best-wins = Your best wins
a-draw = A draw
by-margin = by { $margin }
same-result = You both did the same
not-finished = You did not finish
you = You
friend = Friend
led-until = You led until { $time }
behind-until = You were behind until { $time }
never-led = You never led
never-behind = You were never behind
rematch = Rematch
send-back = Send back
stars = { $count ->
    [one] { $count } star
   *[other] { $count } stars
}
last-runs = { $count ->
    [one] Last run
   *[other] Last { $count } runs
}
why = Why did I lose?
show-sequence = Show the sequence
sequence = The sequence
watch-again = Watch again
watch-best = Watch your best
watch-friend = Watch your friend’s run
your-best = Your best
friends-run = Your friend’s run
race-it = Race it
seek-back = 5 seconds back
seek-on = 5 seconds on
run-unplayable = That run can no longer be played back. Its score stays.
again = Again
play-todays = Play today’s run
next-song = Next song
next-named = Next: { $title }
play-again = Play again
share-score = { $result } in { $app } ({ $run }). Can you beat that? { $code }
share-time = { $result } in { $app } ({ $run }). Can you go faster? { $code }
share-answer = { $result } against your { $theirs } in { $app } ({ $run }). Your turn: { $code }
share-stage = { $result } in { $app } ({ $run }). Try the same run: { $code }
# On the shared picture, above the challenge code.
picture-beat = Can you beat that? Enter this challenge code:
picture-faster = Can you go faster? Enter this challenge code:
picture-try = Play the same run. Enter this challenge code:
share-run = Try this run of { $app } ({ $run }): { $code }

## The journey

journey = Journey
map = Map
chapter = Chapter { $number }
chapter-first-steps = First steps
chapter-new-tricks = New tricks
chapter-both-thumbs = Both thumbs
chapter-finding-the-beat = Finding the beat
chapter-picking-up-speed = Picking up speed
chapter-long-haul = The long haul
chapter-full-speed = Full speed
chapter-mastery = Mastery
stage-number = Stage { $number }
not-reached = Not reached yet
# How far a run has come towards its next star: 12 / 30.
count-of = { $count } / { $mark }
stage-cleared = Stage cleared!
stage-missed = Not this time
journey-done = Journey complete!
stars-of = Stars: { $count } of { $all }
stars-are-waiting = The other stars are waiting on the map.
goal-reached = You reached the goal
goal-is = Goal: { $goal }
next-star = Next star: { $amount }
eased-star = The easier way earns one star
all-stars = Every star earned
try-easier = Try it easier
easier = Easier
skip-stage = Skip this stage
look = Look
look-needs = { $count ->
    [one] Earn { $count } star on the journey
   *[other] Earn { $count } stars on the journey
}
new-look = New look: { $look }
new-look-detail = Tap to use it in { $game }
lesson-tap = Tap the lowest block, then the next. Each plays a note.
lesson-repeat = Watch the pads light up, then press them in the same order.
lesson-swipe = Swipe anywhere to turn. Keep away from the ghosts.
lesson-line = Tap each block as its foot meets the line.
lesson-turn-back = Swipe the opposite way to turn back at once.
lesson-two-thumbs = Some blocks come in pairs. Use one thumb for each.
lesson-hold = Keep your thumb on a long block until it is full.
lesson-turn-early = Swipe before a corner, and you turn when you reach it.
lesson-reverse = Press the pads backwards, the last one first.
lesson-eat-ghosts = Eat a big dot, and for a moment you can eat the ghosts.
lesson-combo = Tap without a break, and your combo grows.
lesson-newest = Only the newest pad is shown. Press them all from the start.
lesson-rush = Clear one side of the maze, and a fruit appears.
lesson-hunters = Each of the four ghosts hunts in its own way.
lesson-whole-tune = Now every note of the tune is yours to play.
lesson-limit = You have three seconds for each press.
lesson-chain = Eat dot after dot without a gap, and you speed up.
lesson-perfect = A tap right on the line is a Perfect.
lesson-chords = On Expert, chords need both thumbs at once.

## Scores

runs = { $count ->
    [one] run
   *[other] runs
}
wins = completed
time-played = played
top-ten = Top ten
place = #{ $place }  ·  { $date }
no-scores = Finish a run, and its score will be here.
no-ranked-run = Stages earn stars on the journey. Play this game from Home to set a record.
boards = Modes played
other-rules = Earlier rules
# A run that was played with a screen reader.
by-ear = By ear

## Daily

streak = day streak
longest-streak = longest
days-played = { $count ->
    [one] day played
   *[other] days played
}
today = Today: the same runs for everyone
missed-yesterday = Yesterday: still open, to close the gap
yesterday = Yesterday: still paused
played = Played
todays-run = Today’s run
streak-rule = A day with a medal counts for your streak
medals = Medals
bronze = Bronze
    .summary = Bronze medal
silver = Silver
    .summary = Silver medal
gold = Gold
    .summary = Gold medal
no-medal = No medal
next-medal = { $medal } needs { $mark }
# For a screen reader: a medal with its mark, or with the days of a month that have it.
medal-with = { $medal }: { $detail }
calendar = Calendar
earlier-month = Earlier month
later-month = Later month
days = { $count ->
    [one] { $count } day played
   *[other] { $count } days played
}

## Challenges

type-code = Type a code
type-another = Type another code
type-challenge = Type a challenge code
paste = Paste
erase = Erase
code-hint = Type the code from your friend’s message.
no-code = There is no challenge code on the clipboard. Copy a friend’s message first.
message-without-code = That message has no challenge code in it.
mistyped-code = That code is mistyped or incomplete. Check it letter by letter.
newer-code = That code is from a newer version, with other rules. Update the app to play it.
earlier-code = This code is from earlier rules. It plays under today’s rules.
chart-differs = Your friend’s chart differs from yours, so there is no score to beat.
song-missing = That challenge follows a song that is not on this phone. Import the same file first.
named-song-missing = That challenge follows “{ $title }”, which is not on this phone. Import the same file first.
run-cut = The run came cut short, so you play against its score alone.
run-of-other-rules = The run is from other rules, so you play against its score alone.
score-differs = That run does not match the score in its code. Only the run counts.
message-too-long = That text is too long to be a challenge. Copy only your friend’s message.

## Settings

theme = Theme
theme-named = Theme: { $name }
automatic = Automatic
automatic-detail = Follow the system’s dark mode
language = Language
language-detail = Follow the system’s language
background = Background
background-plain = Plain
background-dots = Dots
background-bubbles = Bubbles
background-ripples = Ripples
background-stars = Stars
picture = Picture
pick-picture = Use your own picture
sound = Sound
accompaniment = Accompaniment
accompaniment-detail = It follows your taps in Tiles
volume = Volume
percent = { $percent }%
megabytes = { $count } MB
instrument = Instrument
pick-sound = Use your own sound
compatibility = Compatibility sound
compatibility-detail = Try it if the sound crackles
timing = Timing
output-speaker = Speaker
output-wired = Wired headphones
output-bluetooth = Wireless sound
timing-tap = Tap with the clicks
timing-hint = Close your eyes if it helps
timing-needs-sound = You need to hear the clicks
timing-turn-on = Turn it on
timing-early = Early
timing-on-click = On the click
timing-late = Late
timing-so-far = About { $ms } ms so far
timing-delay = Sound delay: { $ms } ms
timing-effect = Each output keeps its own timing
timing-use = Use this timing
timing-too-few = Too few taps to tell
timing-scattered = The taps were too uneven
timing-interrupted = The clicks were interrupted
timing-offset-late = Taps count { $ms } ms sooner
timing-offset-early = Taps count { $ms } ms later
remove = Remove
remove-picture = Remove your picture
remove-picture-question = Remove your picture?
remove-sound = Remove your sound
remove-sound-question = Remove your sound?
remove-detail = The app deletes its copy. Your original is not touched.
feel = Feel
vibration = Vibration
rivals = Rivals
show-rival = Show the rival
rival-detail = Your best run, or a friend’s, plays beside yours
own-name = Your name
own-name-detail = Add one to the challenges you share
reduce-motion = Reduce motion
reduced-by-system = The system asks for it too
your-data = Your data
export = Make a backup
export-detail = Scores, songs, settings and paused runs
import = Restore a backup
reset = Reset
reset-game = Reset { $game } scores
reset-all = Reset all scores
reset-game-question = Reset { $game } scores?
reset-all-question = Reset all scores?
reset-game-detail = Its records and totals are erased, and only a backup can bring them back. Your streak and your journey stay.
reset-all-detail = Records, totals, your journey and your streak are erased. Only a backup can bring them back.
reset-paused-stages = Paused stages are erased too.
about = About
version = Version { $version }
about-text = Three games for two thumbs. No ads, no account, no network.
trademarks = Pac-Man and Simon are trademarks of their owners, who have no part in this app.
licence = Licence
libraries = Made with
libraries-text = The font is Noto Sans, © 2012 Google Inc. Each library below is used unchanged, and its source is published as the Rust crate of that name. Tap one for its licence.
privacy = Privacy
privacy-text = Thumbcade collects nothing and tracks nobody. Nothing leaves this device unless you share it or back it up, or your device's own backup takes a copy.

## Screen readers

# A hidden button in a browser, which cannot tell that a screen reader is on.
reader-turn-on = Turn on screen reader support
reader-page = Page { $page } of { $pages }
# Two things said one after the other, of which the first has no full stop.
reader-sentences = { $first }. { $second }
# After the name of a stage or a daily run.
needs-sight = Needs sight
game-needs-sight = This game cannot be played without sight.
mode-needs-sight = This mode cannot be played without sight. These can be played by ear: { $modes }.
run-needs-sight = This run cannot be played without sight. Go back to pause it and leave.
begin-in-silence = The sound is off. Pause to turn it on.
lesson-hint = Touch the screen in each of the four places, to hear its tone and its name.
# A button that acts on one row of a list: “Delete: Greensleeves”.
button-for = { $action }: { $name }
chart-spoken = Best { $best }, worst { $worst }. Newest first: { $runs }
histogram-spoken = Taps early: { $early }. In time: { $good }. Late: { $late }.
retime-late = You tap { $ms } ms late
retime-early = You tap { $ms } ms early
retime-cause = Songs can allow for that
retime-done = Songs now allow for that
retime = Adjust
calendar-spoken = Days played, { $days }: { $dates }
streak-spoken = Streak: { $days }
daily-done = All of today’s runs are played
nothing-typed = Nothing typed

## Device check

check = Device check
check-text = You tap the screen for ten seconds, to a tune if the sound is on. The app then shows how this device handles sound, frames and touches. You can share that with whoever asked you to test it.
check-start = Start
check-again = Check again
check-tap = Keep tapping here
check-interrupted = The check was interrupted, so it has no results. Start it again and stay in the app.
check-limits = These are the times that the app can see. The screen and the speaker add delays of their own.
check-unknown = Not measured here
# The software that plays the sound.
check-path = Sound path
check-no-sound = None was open
# The amount of sound that the device asks for at a time.
check-burst = Burst
check-burst-value = { $ms } ms ({ $frames } at { $rate } Hz)
# The times that the device ran out of sound to play.
check-underruns = Underruns
check-refresh = Refresh rate
check-hertz = { $rate } Hz
check-frames = Frame times
check-spread = Median { $median } ms, worst { $worst } ms
check-ms = { $ms } ms
check-output = Sound output
check-sound-delay = Reported sound delay
check-screen-delay = Screen delay allowed for
check-late = Late frames
check-late-value = { $late } of { $all }
check-touch = From a touch to the app
check-answer = From a touch to the next frame
check-no-taps = You did not tap
check-window = Window
check-window-value = { $width } × { $height } dp, density { $density }
# The edges of the window that the system's bars and the camera cover.
check-insets = Insets
check-insets-value = Top { $top }, right { $right }, bottom { $bottom }, left { $left } dp

## Notices

scores-reset = The scores were reset.
song-imported = “{ $title }” is now your song.
notes-lost = Its file is damaged, so some notes were lost.
charts-left-out = Charts left out, which are not for four lanes: { $count }.
charted-by-the-app = The app made its own charts for it.
chords-thinned = Chords were thinned to two blocks, for two thumbs.
song-known = You have that song already, as “{ $title }”. It is now chosen.
song-lost = The song “{ $title }” could not be read from this phone. Import it again.
choose-file = Choose the file
too-many-songs = There is room for { $count } imported songs. Delete one first.
sound-imported = Tiles now plays your sound.
sound-lost = Your sound is no longer on this phone. You can choose it again in Settings.
picture-lost = Your picture is no longer on this phone. You can choose it again in Settings.
picture-and-sound-lost = Your picture and your sound are no longer on this phone. You can choose them again in Settings.
backup-lacks = It has every score, but these files are missing from it: { $list }.
exported = The backup is saved.
restored = Backup restored: { $list } added.
list-and = { $others } and { $last }
runs-came = { $count ->
    [one] { $count } run
   *[other] { $count } runs
}
records-came = records
songs-came = { $count ->
    [one] { $count } song
   *[other] { $count } songs
}
paused-came = { $count ->
    [one] { $count } paused run
   *[other] { $count } paused runs
}
settings-came = your settings
nothing-came = That backup has no runs or songs to add to this phone’s.
paused-left-out = There is room for { $limit } paused runs. Left in the backup: { $count }.
paused-finished = Paused runs that the backup had already finished: { $count }.
use-settings-question = Use the backup’s settings?
use-settings-detail = These would change: { $list }.
game-options = Game options
use-settings = Use them
keep-settings = Keep mine
settings-restored = The backup’s settings are now in use.
songs-left-out = { $count ->
    [one] { $count } song did not fit.
   *[other] { $count } songs did not fit.
}
not-a-song = That file is neither a song nor a backup. Choose a recording such as an MP3, a MIDI file, or an osu! or StepMania chart.
not-a-backup = That file is not a Thumbcade backup. Nothing was changed.
damaged-backup = That backup is damaged or cut off. Nothing was changed.
newer-backup = That backup is from a newer version. Update the app to restore it.
file-timed-out = The file took over two minutes, so the app gave up on it.
cannot-read = The file could not be read: { $cause }.
cannot-write = The file could not be written: { $cause }.
cannot-save = Your latest changes could not be saved: { $cause }. The app keeps trying.
cannot-keep = “{ $name }” could not be saved: { $cause }. Your scores are saved, and the app keeps trying.
storage-silent = This phone’s storage is not answering.
save-recovered = Your save was damaged, so its last good copy is in use.
save-lost = Your save was damaged and had no good copy. It is kept aside, and a backup can be restored in Settings.
save-newer = Your save is from a newer version and is left untouched. Update the app to keep new scores.
save-unreadable = Your save could not be read and is left untouched: { $cause }.
run-lost = The paused run could not be continued. Your scores are safe.
run-newer = That paused run is from a newer version. Update the app to continue it.
run-moved = That run went on in another window.
run-ended = A paused run was ended where it stood.
undo = Undo
copied = Copied to the clipboard.
no-picker = The file picker could not be opened. On Linux it needs zenity or kdialog.
crashed = Thumbcade crashed last time. Sharing the report helps to fix it.
from-photos = Photo library
from-files = Files

## Why a file could not be read or written

cause-not-found = No such file or directory
cause-denied = Permission denied
cause-full = No space left on device
cause-folder = Is a directory
cause-read-only = Read-only file system
cause-too-large = File too large
# The system's own words.
cause-other = { $cause }

## Instruments, and why a file was refused

instrument-piano = Grand piano
instrument-electric = Electric piano
instrument-music-box = Music box
instrument-chiptune = Chiptune
instrument-own = Your sound
file-empty = The file is empty.
file-too-big = The file is too large: the limit is { $limit } MB.
file-cut-off = The file is cut off before its end. Try copying it again.
file-damaged = The file is damaged.
file-protected = The file is copy-protected, so only the app that sold it can play it.
recording-too-long = The recording is too long: the limit is { $limit } minutes.
recording-too-short = The recording is too short to play to.
recording-silent = There is nothing to hear in the recording.
recording-not-music = That sounds like speech or noise. The app found no beat or tune to put blocks on.
zip-too-many-files = The zip holds too many files: the limit is { $limit }.
zip-too-big = The zip unpacks to too much: the limit for its size is { $limit } MB.
zip-password = The zip has a password. Unpack it first.
zip-method = The zip uses a rare kind of compression. Unpack it first.
not-a-chart = That file is not an osu! or StepMania chart.
too-many-charts = The song has too many charts: the limit is { $limit }.
too-many-tempos = The chart has too many tempo changes: the limit is { $limit }.
chart-needs-sound = This chart needs its sound, “{ $name }”. Choose both files together.
chart-names-no-sound = This chart names no sound. Choose it together with one sound file.
no-room-to-open = There is not enough memory left to open the file. Close the app fully, then try again.
not-midi = That is not a MIDI file. Choose a .mid or .kar file.
no-melody = The file has no melody: it holds only drums, or no notes at all.
song-too-long = The song is too long: the limit is { $limit } notes.
midi-too-many-notes = The file has too many notes: the limit is { $limit }.
midi-too-rich = The song is too big to keep: the limit is { $limit } MB.
not-sound = That is not a kind of sound file that the app knows. Choose a WAV, MP3, Ogg Vorbis, Opus, FLAC, M4A, AIFF or CAF file.
sound-browser = This browser cannot open that file as a sound. It may be damaged. Try a WAV or an MP3.
sound-rate = The sound's sample rate is { $rate } Hz. It must be from { $low } to { $high } Hz.
sound-encoding = The sound's encoding is not supported. Save it as a plain WAV or an MP3 and try again.
sound-silent = There is nothing to hear in the file's first { $seconds } seconds.
not-a-picture = That file is not a JPEG, PNG or WebP picture.
picture-heic = This device cannot open that HEIC picture. Save it as a JPEG first.
picture-undecodable = This device cannot open that file as a picture. It may be damaged.
picture-damaged = That picture is damaged or cut off.
picture-rare-jpeg = That is a rare kind of JPEG. Save it again as an ordinary one.
picture-too-many-pixels = That picture is too large. The limit is { $limit } megapixels.
picture-too-long = That picture is too long. The limit is { $limit } pixels on a side.

## The browser

browser-downloaded = The backup was sent to the browser’s downloads.
browser-not-shared = The backup could not be shared. Try again.
browser-ready-to-share = The backup is ready. Tap anywhere to share it.
browser-no-sound = This browser could not start the sound. An iPhone or iPad needs iOS 16.4 or later.
browser-started-empty = Scores from the browser do not come here by themselves. To move them, open the game in the browser, go to { $settings } and choose “{ $export }”. Then restore that backup here.
# web/tools.sh copies each `page-` message into the page, for when the app cannot run. Keep them plain.
page-stopped = Thumbcade has stopped.
page-needs = It needs a browser with WebGL and WebAssembly. An iPhone or iPad needs iOS 16.4 or later.
page-retry = Try again
