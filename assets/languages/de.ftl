### German, model-made. docs/languages.md says how to correct it.

language-name = Deutsch

## Numbers, dates and lists

seconds = { $seconds } s
date = { $day }. { $month } { $year }
month-of-year = { $month } { $year }
months = Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember
short-months = Jan., Feb., März, Apr., Mai, Juni, Juli, Aug., Sept., Okt., Nov., Dez.
weekdays = M, D, M, D, F, S, S
list-comma = { $others }, { $next }
sentences = { $first } { $second }

## Everywhere

theme-mono = Mono
theme-colorful = Bunt
theme-night = Nacht
back = Zurück
dismiss = Schließen
cancel = Abbrechen
done = Fertig
share = Teilen
play = Spielen
working = Datei wird bearbeitet…
best = Rekord: { $best }
no-best = Noch kein Rekord
no-best-here = Kein Rekord mit diesen Optionen
best-by-song = Jedes Lied hat seinen Rekord
sound-is-off = Der Ton ist aus

## Home

continue = Weiterspielen
daily = Täglich
challenge = Duell
scores = Rekorde
settings = Optionen

## Setup and songs

mode = Modus
song = Lied
songs = Lieder
shuffle = Zufall
shuffle-detail = In jedem Spiel ein anderes Lied
search = Suchen
filter-all = Alle
filter-mine = Meine
liked = Favoriten
filter-unplayed = Neu
no-song-found = Kein Lied passt.
import-song = Lieder importieren
your-songs = Deine Lieder
unnamed-song = Importiertes Lied
deleted-song = Gelöschtes Lied
delete = Löschen
delete-song = Dieses Lied löschen?
delete-song-detail = „{ $title }“ verschwindet aus der Liste. Die Rekorde bleiben.
runs-end = { $count ->
    [one] Das pausierte Spiel dazu endet beim jetzigen Stand.
   *[other] Die { $count } pausierten Spiele dazu enden beim jetzigen Stand.
}
imported = Importiert
imported-count = Importiert: { $count }
not-imported-count = Nicht importiert: { $count }
had-already = Du hattest es schon.
chart-by = Chart von { $author }
edit-song = Bearbeiten
rename = Umbenennen
save = Speichern
tune = Die Stimme, die du spielst
tune-found = Die Melodie, die Thumbcade gefunden hat
hear-part = Diese Stimme anhören
part-number = Stimme { $number }
practice = Beim Üben gibt es keinen Rekord
practise = Üben
practise-where = Die schwierige Stelle üben
from-to = Von { $from } bis { $to }
slips-marked = Das Lied, mit Markierungen an den Fehlern
red-marks = Rote Punkte zeigen die Fehler
start-earlier = Früher beginnen
start-later = Später beginnen
end-earlier = Früher enden
end-later = Später enden
speed = Tempo
wait-for-me = Auf mich warten
wait-detail = Das Feld hält bei jedem Block an
loop = Wiederholen
tries-in-time = Letzte Versuche, im Takt

## Play

pause = Pause
paused = Pause
score = Stand: { $score }
resume = Weiter
restart = Neustart
restart-detail = Beendet die Runde und beginnt eine neue
exit = Verlassen
exit-detail = Hebt die Runde für später auf
help-detail = Dieses Spiel zählt nicht als Rekord
end-run = Spiel beenden
end-detail = Hört hier auf und zeigt das Ergebnis
end-run-question = Spiel beenden?
end-run-detail = Es endet beim jetzigen Stand, und die Punkte zählen.
end-race-detail = Es endet beim jetzigen Stand. Eine Zeit gibt es nur im Ziel.
end-stage-detail = Sie endet hier und behält ihre Sterne.
end-unranked-detail = Sie endet hier und zählt nicht als Rekord.
end-practice-detail = Es endet beim jetzigen Stand. Beim Üben gibt es keinen Rekord.
end = Beenden
paused-runs = Pausierte Spiele
no-paused-runs = Hier ist kein Spiel pausiert.
played-for = { $time } gespielt
get-ready = Achtung
hearts = Herzen übrig: { $count }
beat = Ziel: { $target }
ahead-of-best = { $margin } vor deinem Rekord
behind-best = { $margin } hinter dem Rekord
level-with-best = Gleichauf mit dem Rekord
ahead = { $margin } Vorsprung
behind = { $margin } Rückstand
neck-and-neck = Gleichauf
to-pass = Zu schlagen: { $level }
to-match = Ziel: { $level }
against = Gegen { $name }

## Results

won = Geschafft!
lost = Verloren
ended = Spiel beendet
ended-reason = Du hast es selbst beendet
practice-over = Übung beendet
finish-for-record = Eine Zeit gibt es erst im Ziel
score-for-record = Ab dem ersten Punkt gibt es einen Rekord
crowns = { $count ->
    [one] { $count } Krone
   *[other] { $count } Kronen
}
new-best = Neuer Rekord
no-slip = Fehlerfrei
all-perfect = Alles perfekt
first-record = Dein erster Rekord hier
equals-best = Rekord eingestellt
faster = { $margin } schneller als bisher
better = { $margin } mehr als bisher
short-of-best = { $margin } hinter deinem Rekord: { $best }
you-win = Du gewinnst!
friend-wins = Dein Gegner gewinnt
named-wins = { $name } gewinnt
best-wins = Dein Rekord gewinnt
a-draw = Unentschieden
by-margin = Abstand: { $margin }
same-result = Gleiches Ergebnis
not-finished = Du kamst nicht ins Ziel
you = Du
friend = Gegner
led-until = Vorn bis { $time }
behind-until = Hinten bis { $time }
never-led = Du lagst nie vorn
never-behind = Du lagst nie hinten
rematch = Revanche
send-back = Antworten
stars = { $count ->
    [one] { $count } Stern
   *[other] { $count } Sterne
}
last-runs = { $count ->
    [one] Letztes Spiel
   *[other] Letzte { $count } Spiele
}
why = Mein Fehler?
show-sequence = Folge zeigen
sequence = Die Folge
watch-again = Noch mal ansehen
watch-best = Deinen Rekord ansehen
watch-friend = Lauf des Gegners ansehen
your-best = Dein Rekord
friends-run = Lauf des Gegners
race-it = Antreten
seek-back = 5 Sekunden zurück
seek-on = 5 Sekunden vor
run-unplayable = Dieser Lauf lässt sich nicht mehr abspielen. Das Ergebnis bleibt.
again = Noch mal
play-todays = Heutiges Spiel
next-song = Nächstes Lied
next-named = Weiter: { $title }
play-again = Noch mal spielen
share-score = { $result } in { $app } ({ $run }). Schaffst du mehr? { $code }
share-time = { $result } in { $app } ({ $run }). Schaffst du es schneller? { $code }
share-answer = { $result } gegen dein Ergebnis von { $theirs } in { $app } ({ $run }). Du bist dran: { $code }
share-stage = { $result } in { $app } ({ $run }). Spiel dieselbe Runde: { $code }
picture-beat = Schaffst du mehr? Gib diesen Duell-Code ein:
picture-faster = Schaffst du es schneller? Gib diesen Duell-Code ein:
picture-try = Spiel dieselbe Runde mit diesem Duell-Code:
share-run = Probier diese Runde { $app } ({ $run }): { $code }

## The journey

journey = Reise
map = Karte
chapter = Kapitel { $number }
chapter-first-steps = Erste Schritte
chapter-new-tricks = Neue Tricks
chapter-both-thumbs = Beide Daumen
chapter-finding-the-beat = Im Takt
chapter-picking-up-speed = Mehr Tempo
chapter-long-haul = Langer Atem
chapter-full-speed = Volle Fahrt
chapter-mastery = Meisterschaft
stage-number = Etappe { $number }
not-reached = Noch nicht erreicht
count-of = { $count } / { $mark }
stage-cleared = Etappe geschafft!
stage-missed = Diesmal nicht
journey-done = Reise geschafft!
stars-of = Sterne: { $count } von { $all }
stars-are-waiting = Die übrigen Sterne warten auf der Karte.
goal-reached = Du hast das Ziel erreicht
goal-is = Ziel: { $goal }
next-star = Nächster Stern: { $amount }
eased-star = Die leichte Variante bringt einen Stern
all-stars = Alle Sterne geholt
try-easier = Leichter probieren
easier = Leichter
skip-stage = Überspringen
look = Stil
look-needs = { $count ->
    [one] Hole { $count } Stern auf der Reise
   *[other] Hole { $count } Sterne auf der Reise
}
new-look = Neuer Stil: { $look }
new-look-detail = Antippen und in { $game } verwenden
lesson-tap = Tippe den untersten Block an, dann den nächsten. Jeder spielt einen Ton.
lesson-repeat = Sieh zu, wie die Felder leuchten, und drücke sie in derselben Folge.
lesson-swipe = Wische irgendwo, um abzubiegen. Halte dich von den Geistern fern.
lesson-line = Tippe jeden Block an, wenn sein Fuß die Linie berührt.
lesson-turn-back = Wische in die Gegenrichtung, um sofort umzukehren.
lesson-two-thumbs = Manche Blöcke kommen paarweise. Nimm für jeden einen Daumen.
lesson-hold = Halte einen langen Block, bis er voll ist.
lesson-turn-early = Wische vor einer Ecke, dann biegst du dort ab.
lesson-reverse = Drücke die Felder rückwärts, das letzte zuerst.
lesson-eat-ghosts = Friss eine Pille, dann kannst du kurz die Geister fressen.
lesson-combo = Tippe ohne Pause, dann wächst deine Combo.
lesson-newest = Nur das neue Feld leuchtet. Drücke alle von Anfang an.
lesson-rush = Räume eine Seite des Labyrinths ab, dann erscheint eine Frucht.
lesson-hunters = Jeder der vier Geister jagt auf seine Art.
lesson-whole-tune = Jetzt spielst du jede Note der Melodie selbst.
lesson-limit = Du hast drei Sekunden für jedes Feld.
lesson-chain = Friss Happen um Happen ohne Lücke, dann wirst du schneller.
lesson-perfect = Ein Treffer genau auf der Linie ist perfekt.
lesson-chords = Auf Profi brauchen Akkorde beide Daumen zugleich.

## Scores

runs = { $count ->
    [one] Spiel
   *[other] Spiele
}
wins = geschafft
time-played = gespielt
top-ten = Top Ten
place = Platz { $place }  ·  { $date }
no-scores = Beende ein Spiel, dann steht hier das Ergebnis.
no-ranked-run = Etappen bringen Sterne auf der Reise. Spiel vom Startbildschirm aus für einen Rekord.
boards = Gespielte Modi
other-rules = Frühere Regeln
by-ear = Nach Gehör

## Daily

streak = Tagesserie
longest-streak = längste
days-played = { $count ->
    [one] Spieltag
   *[other] Spieltage
}
today = Heute: für alle dieselben Spiele
missed-yesterday = Gestern: Du kannst die Serie noch retten
yesterday = Gestern: noch pausiert
played = Gespielt
todays-run = Heutiges Spiel
streak-rule = Ein Tag mit Medaille zählt für deine Serie
medals = Medaillen
bronze = Bronze
    .summary = Bronzemedaille
silver = Silber
    .summary = Silbermedaille
gold = Gold
    .summary = Goldmedaille
no-medal = Keine Medaille
next-medal = { $medal } gibt es für { $mark }
medal-with = { $medal }: { $detail }
calendar = Kalender
earlier-month = Voriger Monat
later-month = Nächster Monat
days = { $count ->
    [one] { $count } Tag gespielt
   *[other] { $count } Tage gespielt
}

## Challenges

type-code = Code eingeben
type-another = Anderen Code eingeben
type-challenge = Duell-Code eingeben
paste = Einfügen
erase = Löschen
code-hint = Gib den Code aus der Nachricht ein.
no-code = In der Zwischenablage ist kein Duell-Code. Kopiere zuerst die Nachricht mit dem Code.
message-without-code = Die Nachricht enthält keinen Duell-Code.
mistyped-code = Der Code ist falsch oder unvollständig. Prüfe ihn Zeichen für Zeichen.
newer-code = Der Code stammt aus einer neueren Version mit anderen Regeln. Aktualisiere dafür die App.
earlier-code = Der Code stammt von früheren Regeln. Es gelten die heutigen.
chart-differs = Der Chart deines Gegners ist anders als deiner, also gibt es kein Ziel.
song-missing = Das Lied zu diesem Duell ist nicht auf diesem Handy. Importiere zuerst dieselbe Datei.
named-song-missing = „{ $title }“ aus diesem Duell ist nicht auf diesem Handy. Importiere zuerst dieselbe Datei.
run-cut = Der Lauf kam unvollständig an. Es gilt nur sein Ergebnis.
run-of-other-rules = Der Lauf folgt anderen Regeln. Es gilt nur sein Ergebnis.
score-differs = Der Lauf ergibt nicht den Wert im Code. Es zählt der Lauf.
message-too-long = Der Text ist zu lang für ein Duell. Kopiere nur die eine Nachricht.

## Settings

theme = Design
theme-named = Design: { $name }
automatic = Automatisch
automatic-detail = Dunkelmodus wie im System
language = Sprache
language-detail = Sprache des Systems verwenden
background = Hintergrund
background-plain = Schlicht
background-dots = Punkte
background-bubbles = Blasen
background-ripples = Wellen
background-stars = Sterne
picture = Bild
pick-picture = Eigenes Bild verwenden
sound = Ton
accompaniment = Begleitung
accompaniment-detail = Folgt dir im Spiel „Tasten“
volume = Lautstärke
percent = { $percent } %
megabytes = { $count } MB
instrument = Instrument
pick-sound = Eigenen Klang verwenden
compatibility = Kompatibler Ton
compatibility-detail = Hilft vielleicht, wenn der Ton knackt
timing = Timing
output-speaker = Lautsprecher
output-wired = Kabelkopfhörer
output-bluetooth = Kabelloser Ton
timing-tap = Tippe im Takt der Klicks
timing-hint = Schließ die Augen, wenn es hilft
timing-needs-sound = Du musst die Klicks hören
timing-turn-on = Einschalten
timing-early = Früh
timing-on-click = Beim Klick
timing-late = Spät
timing-so-far = Bisher etwa { $ms } ms
timing-delay = Tonverzögerung: { $ms } ms
timing-effect = Jeder Ausgang hat sein eigenes Timing
timing-use = Übernehmen
timing-too-few = Zu selten getippt
timing-scattered = Zu ungleichmäßig getippt
timing-interrupted = Die Klicks wurden unterbrochen
timing-offset-late = Tipps zählen { $ms } ms früher
timing-offset-early = Tipps zählen { $ms } ms später
remove = Entfernen
remove-picture = Dein Bild entfernen
remove-picture-question = Dein Bild entfernen?
remove-sound = Deinen Klang entfernen
remove-sound-question = Deinen Klang entfernen?
remove-detail = Die App löscht ihre Kopie. Dein Original bleibt unberührt.
feel = Spielgefühl
vibration = Vibration
rivals = Gegner
show-rival = Gegner zeigen
rival-detail = Dein bester Lauf oder der eines Gegners läuft mit
own-name = Dein Name
own-name-detail = Für die Duelle, die du teilst
reduce-motion = Weniger Bewegung
reduced-by-system = Auch im System eingestellt
your-data = Deine Daten
export = Backup erstellen
export-detail = Rekorde, Lieder, Optionen und pausierte Spiele
import = Backup einspielen
reset = Löschen
reset-game = Rekorde von { $game } löschen
reset-all = Alle Rekorde löschen
reset-game-question = Rekorde von { $game } löschen?
reset-all-question = Alle Rekorde löschen?
reset-game-detail = Rekorde und Summen des Spiels werden gelöscht. Nur ein Backup bringt sie zurück. Deine Serie und deine Reise bleiben.
reset-all-detail = Rekorde, Summen, deine Reise und deine Serie werden gelöscht. Nur ein Backup bringt sie zurück.
reset-paused-stages = Pausierte Etappen werden auch gelöscht.
about = Info
version = Version { $version }
about-text = Drei Spiele für zwei Daumen. Ohne Werbung, Konto und Internet.
trademarks = Pac-Man und Simon sind Marken ihrer Inhaber, die an dieser App nicht beteiligt sind.
licence = Lizenz
libraries = Gemacht mit
libraries-text = Die Schrift ist Noto Sans, © 2012 Google Inc. Jede Bibliothek unten wird unverändert verwendet, und ihr Quelltext ist als gleichnamiges Rust-Crate veröffentlicht. Tippe eine an, um ihre Lizenz zu lesen.
privacy = Datenschutz
privacy-text = Thumbcade sammelt nichts und verfolgt niemanden. Nichts verlässt dieses Gerät, außer du teilst oder sicherst es, oder das Backup des Geräts legt eine Kopie an.

## Screen readers

reader-turn-on = Screenreader-Unterstützung einschalten
reader-page = Seite { $page } von { $pages }
reader-sentences = { $first }. { $second }
needs-sight = Nur mit Sicht spielbar
game-needs-sight = Dieses Spiel lässt sich nicht spielen, ohne zu sehen.
mode-needs-sight = Dieser Modus lässt sich nicht spielen, ohne zu sehen. Nach Gehör gehen diese: { $modes }.
run-needs-sight = Diese Runde lässt sich nicht spielen, ohne zu sehen. Geh zurück, um sie zu pausieren und zu verlassen.
begin-in-silence = Der Ton ist aus. Pausiere, um ihn einzuschalten.
lesson-hint = Berühre jede der vier Stellen auf dem Bildschirm, um ihren Ton und Namen zu hören.
button-for = { $action }: { $name }
chart-spoken = Bestes: { $best }, schlechtestes: { $worst }. Neueste zuerst: { $runs }
histogram-spoken = Zu früh: { $early }. Im Takt: { $good }. Zu spät: { $late }.
retime-late = Du tippst { $ms } ms zu spät
retime-early = Du tippst { $ms } ms zu früh
retime-cause = Lieder können das ausgleichen
retime-done = Lieder gleichen das jetzt aus
retime = Anpassen
calendar-spoken = Gespielte Tage, { $days }: { $dates }
streak-spoken = Serie: { $days }
daily-done = Alle heutigen Spiele sind gespielt
nothing-typed = Nichts eingegeben

## Device check

check = Gerätetest
check-text = Du tippst zehn Sekunden lang auf den Bildschirm, zu einer Melodie, wenn der Ton an ist. Dann zeigt die App, wie dieses Gerät mit Ton, Bildern und Berührungen umgeht. Das kannst du mit der Person teilen, die um den Test gebeten hat.
check-start = Start
check-again = Neuer Test
check-tap = Tippe hier weiter
check-interrupted = Der Test wurde unterbrochen und hat kein Ergebnis. Starte ihn neu und bleib in der App.
check-limits = Das sind die Zeiten, die die App sehen kann. Bildschirm und Lautsprecher verzögern zusätzlich.
check-unknown = Hier nicht gemessen
check-path = Tonausgabe
check-no-sound = Keine war geöffnet
check-burst = Audioblock
check-burst-value = { $ms } ms ({ $frames } bei { $rate } Hz)
check-underruns = Tonaussetzer
check-refresh = Bildrate
check-hertz = { $rate } Hz
check-frames = Zeit pro Bild
check-spread = Median { $median } ms, maximal { $worst } ms
check-ms = { $ms } ms
check-output = Tonausgang
check-sound-delay = Gemeldete Tonverzögerung
check-screen-delay = Ausgeglichene Bildverzögerung
check-late = Verspätete Bilder
check-late-value = { $late } von { $all }
check-touch = Von der Berührung zur App
check-answer = Von der Berührung zum nächsten Bild
check-no-taps = Du hast nicht getippt
check-window = Fenster
check-window-value = { $width } × { $height } dp, Dichte { $density }
check-insets = Ränder
check-insets-value = Oben { $top }, rechts { $right }, unten { $bottom }, links { $left } dp

## Notices

scores-reset = Die Rekorde wurden gelöscht.
song-imported = „{ $title }“ ist jetzt dein Lied.
notes-lost = Die Datei ist beschädigt, daher fehlen einige Noten.
charts-left-out = Ausgelassene Charts, die nicht für vier Spuren sind: { $count }.
charted-by-the-app = Die App hat eigene Charts dafür erstellt.
chords-thinned = Akkorde wurden für zwei Daumen auf zwei Blöcke gekürzt.
song-known = Dieses Lied hast du schon, als „{ $title }“. Es ist jetzt ausgewählt.
song-lost = Das Lied „{ $title }“ ließ sich auf diesem Handy nicht lesen. Importiere es noch einmal.
choose-file = Datei wählen
too-many-songs = Es ist Platz für { $count } importierte Lieder. Lösche zuerst eines.
sound-imported = „Tasten“ spielt jetzt deinen Klang.
sound-lost = Dein Klang ist nicht mehr auf diesem Handy. Du kannst ihn in den Optionen neu wählen.
picture-lost = Dein Bild ist nicht mehr auf diesem Handy. Du kannst es in den Optionen neu wählen.
picture-and-sound-lost = Dein Bild und dein Klang sind nicht mehr auf diesem Handy. Du kannst sie in den Optionen neu wählen.
exported = Das Backup ist gespeichert.
backup-lacks = Es enthält alle Ergebnisse, aber diese Dateien fehlen darin: { $list }.
restored = Backup eingespielt. Neu: { $list }.
list-and = { $others } und { $last }
runs-came = { $count ->
    [one] { $count } Spiel
   *[other] { $count } Spiele
}
records-came = Rekorde
songs-came = { $count ->
    [one] { $count } Lied
   *[other] { $count } Lieder
}
paused-came = { $count ->
    [one] { $count } pausiertes Spiel
   *[other] { $count } pausierte Spiele
}
settings-came = deine Optionen
nothing-came = Das Backup enthält keine Spiele oder Lieder, die auf diesem Handy fehlen.
settings-restored = Die Optionen aus dem Backup gelten jetzt.
songs-left-out = { $count ->
    [one] Für { $count } Lied war kein Platz.
   *[other] Für { $count } Lieder war kein Platz.
}
paused-left-out = Es ist Platz für { $limit } pausierte Spiele. Im Backup geblieben: { $count }.
paused-finished = Pausierte Spiele, die im Backup schon beendet waren: { $count }.
use-settings-question = Optionen aus dem Backup übernehmen?
use-settings-detail = Das würde sich ändern: { $list }.
game-options = Spieloptionen
use-settings = Übernehmen
keep-settings = Meine behalten
not-a-song = Die Datei ist weder ein Lied noch ein Backup. Wähle eine Aufnahme wie ein MP3, eine MIDI-Datei oder einen Chart für osu! oder StepMania.
not-a-backup = Die Datei ist kein Thumbcade-Backup. Nichts wurde geändert.
damaged-backup = Das Backup ist beschädigt oder unvollständig. Nichts wurde geändert.
newer-backup = Das Backup stammt aus einer neueren Version. Aktualisiere die App, um es einzuspielen.
file-timed-out = Die Datei brauchte über zwei Minuten, daher hat die App abgebrochen.
cannot-read = Die Datei ließ sich nicht lesen: { $cause }.
cannot-write = Die Datei ließ sich nicht schreiben: { $cause }.
cannot-save = Deine letzten Änderungen ließen sich nicht speichern: { $cause }. Die App versucht es weiter.
cannot-keep = „{ $name }“ ließ sich nicht speichern: { $cause }. Deine Ergebnisse sind gespeichert, und die App versucht es weiter.
storage-silent = Der Speicher dieses Handys antwortet nicht.
save-recovered = Dein Spielstand war beschädigt, daher gilt die letzte heile Kopie.
save-lost = Dein Spielstand war beschädigt und hatte keine heile Kopie. Er wurde beiseitegelegt. In den Optionen kannst du ein Backup einspielen.
save-newer = Dein Spielstand stammt aus einer neueren Version und bleibt unberührt. Aktualisiere die App, um neue Rekorde zu behalten.
save-unreadable = Dein Spielstand ließ sich nicht lesen und bleibt unberührt: { $cause }.
run-lost = Das pausierte Spiel ließ sich nicht fortsetzen. Deine Rekorde sind sicher.
run-newer = Das pausierte Spiel stammt aus einer neueren Version. Aktualisiere die App, um es fortzusetzen.
run-moved = Dieses Spiel ging in einem anderen Fenster weiter.
run-ended = Ein pausiertes Spiel wurde beendet.
undo = Rückgängig
copied = In die Zwischenablage kopiert.
no-picker = Die Dateiauswahl ließ sich nicht öffnen. Unter Linux braucht sie zenity oder kdialog.
crashed = Thumbcade ist zuletzt abgestürzt. Wenn du den Bericht teilst, hilft das bei der Behebung.
from-photos = Fotomediathek
from-files = Dateien

## Why a file could not be read or written

cause-not-found = Datei oder Ordner nicht gefunden
cause-denied = Zugriff verweigert
cause-full = kein Speicherplatz mehr frei
cause-folder = das ist ein Ordner
cause-read-only = der Speicher ist schreibgeschützt
cause-too-large = Datei zu groß
cause-other = { $cause }

## Instruments, and why a file was refused

instrument-piano = Flügel
instrument-electric = E-Piano
instrument-music-box = Spieldose
instrument-chiptune = Chiptune
instrument-own = Dein Klang
file-empty = Die Datei ist leer.
file-too-big = Die Datei ist zu groß: Erlaubt sind { $limit } MB.
file-cut-off = Die Datei ist unvollständig. Kopiere sie noch einmal.
file-damaged = Die Datei ist beschädigt.
file-protected = Die Datei ist kopiergeschützt. Nur die App, die sie verkauft hat, kann sie abspielen.
recording-too-long = Die Aufnahme ist zu lang: Erlaubt sind { $limit } Minuten.
recording-too-short = Die Aufnahme ist zu kurz zum Mitspielen.
recording-silent = In der Aufnahme ist nichts zu hören.
recording-not-music = Das klingt nach Sprache oder Geräusch. Die App fand weder Takt noch Melodie für die Blöcke.
zip-too-many-files = Das Zip enthält zu viele Dateien: Erlaubt sind { $limit }.
zip-too-big = Das Zip wird entpackt zu groß: Bei seiner Größe sind { $limit } MB erlaubt.
zip-password = Das Zip hat ein Passwort. Entpacke es zuerst.
zip-method = Das Zip nutzt eine seltene Kompression. Entpacke es zuerst.
not-a-chart = Die Datei ist kein Chart für osu! oder StepMania.
too-many-charts = Das Lied hat zu viele Charts: Erlaubt sind { $limit }.
too-many-tempos = Der Chart hat zu viele Tempowechsel: Erlaubt sind { $limit }.
chart-needs-sound = Dieser Chart braucht seine Musik, „{ $name }“. Wähle beide Dateien zusammen.
chart-names-no-sound = Dieser Chart nennt keine Musik. Wähle ihn zusammen mit einer Audiodatei.
no-room-to-open = Zum Öffnen der Datei fehlt Arbeitsspeicher. Schließe die App ganz und versuche es erneut.
not-midi = Das ist keine MIDI-Datei. Wähle eine .mid- oder .kar-Datei.
no-melody = Die Datei hat keine Melodie: Sie enthält nur Schlagzeug oder gar keine Noten.
song-too-long = Das Lied ist zu lang: Erlaubt sind { $limit } Noten.
midi-too-many-notes = Die Datei hat zu viele Noten: Erlaubt sind { $limit }.
midi-too-rich = Das Lied ist zu groß zum Speichern: Erlaubt sind { $limit } MB.
not-sound = Diese Art Audiodatei kennt die App nicht. Wähle WAV, MP3, Ogg Vorbis, Opus, FLAC, M4A, AIFF oder CAF.
sound-browser = Dieser Browser kann die Datei nicht als Klang öffnen. Vielleicht ist sie beschädigt. Versuche WAV oder MP3.
sound-rate = Die Abtastrate beträgt { $rate } Hz. Sie muss zwischen { $low } und { $high } Hz liegen.
sound-encoding = Die Kodierung wird nicht unterstützt. Speichere den Klang als einfaches WAV oder MP3 und versuche es erneut.
sound-silent = In den ersten { $seconds } Sekunden der Datei ist nichts zu hören.
not-a-picture = Die Datei ist kein JPEG-, PNG- oder WebP-Bild.
picture-heic = Dieses Gerät kann das HEIC-Bild nicht öffnen. Speichere es zuerst als JPEG.
picture-undecodable = Dieses Gerät kann die Datei nicht als Bild öffnen. Vielleicht ist sie beschädigt.
picture-damaged = Das Bild ist beschädigt oder unvollständig.
picture-rare-jpeg = Das ist eine seltene Art JPEG. Speichere es noch einmal als gewöhnliches JPEG.
picture-too-many-pixels = Das Bild ist zu groß. Erlaubt sind { $limit } Megapixel.
picture-too-long = Das Bild ist zu lang. Erlaubt sind { $limit } Pixel pro Seite.

## Tiles

tiles-title = Tasten
tiles-tagline = Tippe die Blöcke an
tiles-classic = Klassisch
tiles-classic-how = Tippe schnell, von unten nach oben.
tiles-endless = Endlos
tiles-endless-how = Die Blöcke werden immer schneller.
tiles-zen = Zen
tiles-zen-how = Tippe in der Zeit möglichst viele an.
tiles-song = Lied
tiles-song-how = Tippe jeden Block an der Linie an.
tiles-encore = Zugabe
tiles-encore-how = Drei Runden, jede schneller.
tiles-length = Blöcke
tiles-blocks-25 = 25
    .summary = 25 Blöcke
tiles-blocks-50 = 50
    .summary = 50 Blöcke
tiles-blocks-100 = 100
    .summary = 100 Blöcke
tiles-time = Zeit
tiles-seconds-15 = 15 s
    .summary = 15 Sekunden
tiles-seconds-30 = 30 s
    .summary = 30 Sekunden
tiles-seconds-60 = 60 s
    .summary = 60 Sekunden
tiles-level = Stufe
tiles-easy = Leicht
tiles-normal-level = Normal
tiles-expert = Profi
tiles-speed = Tempo
tiles-slow = Langsam
tiles-normal = Normal
    .summary = Normales Tempo
tiles-fast = Schnell
tiles-tempo-75 = 75 %
    .summary = Tempo 75 %
tiles-tempo-100 = 100 %
    .summary = Tempo 100 %
tiles-tempo-120 = 120 %
    .summary = Tempo 120 %
tiles-pattern = Muster
tiles-random = Zufall
tiles-stairs = Treppe
tiles-zigzag = Zickzack
tiles-melody = Melodie
tiles-holds = Halten
tiles-doubles = Doppelt
tiles-spacing = Abstand
tiles-dense = Dicht
tiles-gaps = Lücken
    .summary = Mit Lücken
tiles-practice = Üben
tiles-practice-off = Aus
    .summary = Ohne Üben
tiles-practice-on = An
    .summary = Üben
tiles-blocks = { $count ->
    [one] { $count } Block
   *[other] { $count } Blöcke
}
tiles-points = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
}
tiles-far-left = Spur ganz links
tiles-middle-left = Spur halblinks
tiles-middle-right = Spur halbrechts
tiles-far-right = Spur ganz rechts
tiles-lesson = Spuren kennenlernen
tiles-by-ear = Vier Spuren laufen den Bildschirm hinab, ihre Töne steigen von links nach rechts. Ein Ton kündigt jeden Block an: Berühre seine Spur an beliebiger Stelle. Lass dazwischen eine kurze Pause. Beim Tempo Langsam hast du am meisten Zeit.
tiles-begin-by-ear = { $place }: zum Start berühren.
tiles-ready = Tippe zum Start den untersten Block an
tiles-song-ready = Tippe jeden Block an der Linie an
tiles-start = Start
tiles-touch-to-start = Tippen zum Start
tiles-skip = Intro überspringen
tiles-combo = Combo ×{ $count }
tiles-gain = +{ $count }
tiles-to-go = Noch { $count }
tiles-on-pace = Gleichauf
tiles-rows-a-second = { $speed } Reihen/s
tiles-lap = Runde { $lap } · { $percent } %
tiles-perfect = Perfekt
tiles-great = Super
tiles-good = Gut
tiles-times = ×{ $count }
tiles-pauses-left = Übrige Pausen: { $count }. Darüber hinaus gibt es keinen Rekord und keine neuen Sterne.
tiles-race-pauses-left = Übrige Pausen: { $count }. Jede, die du nimmst, kostet { $time }. Darüber hinaus gibt es keinen Rekord und keine neuen Sterne.
tiles-endless-pauses-left = Übrige Pausen: { $count }. Nach jeder, die du nimmst, gibt es { $time } keine Punkte. Darüber hinaus gibt es keinen Rekord und keine neuen Sterne.
tiles-no-points = Noch keine Punkte
tiles-too-many-pauses = Zu viele Pausen: kein Rekord, keine neuen Sterne
tiles-mistakes = { $count } Fehler
tiles-part-done = { $done } von { $all }
tiles-tapped-blank = Du hast ins Leere getippt
tiles-missed-block = Ein Block ist dir entwischt
tiles-all-tapped = Du hast alle Blöcke getroffen
tiles-time-up = Die Zeit ist um
tiles-song-played = Du hast das ganze Lied gespielt
tiles-encore-played = Du hast alle drei Runden gespielt
tiles-third-star-needs = Spiele { $percent } % im Takt für drei Sterne
tiles-pauses-cost = Pausen kosteten dich { $time }
tiles-practice-over = Übung beendet
tiles-in-time = { $count } % im Takt
tiles-so-many-in-time = { $count } von { $all } im Takt
tiles-of-the-song = { $count } % des Lieds
tiles-early = Früh
tiles-on-the-beat = Perfekt
tiles-late = Spät
tiles-practised = { $count ->
    [one] Mit { $count } Fehler geschafft
   *[other] Mit { $count } Fehlern geschafft
}
tiles-tap-rate = Tipps / s
tiles-best-combo = beste Combo
tiles-points-label = { $count ->
    [one] Punkt
   *[other] Punkte
}
tiles-blocks-label = { $count ->
    [one] Block
   *[other] Blöcke
}
tiles-plain = Schlicht
tiles-keys = Klaviertasten
tiles-notes = Achtelnoten
tiles-gems = Juwelen
tiles-score-goal = { $count ->
    [one] Erziele { $count } Punkt
   *[other] Erziele { $count } Punkte
}
tiles-blocks-goal = { $count ->
    [one] Triff { $count } Block
   *[other] Triff { $count } Blöcke
}
tiles-combo-goal = Schaffe eine { $count }er-Combo
tiles-in-a-row = { $count } in Folge
tiles-holds-goal = { $count ->
    [one] Halte { $count } langen Block
   *[other] Halte { $count } lange Blöcke
}
tiles-holds-amount = { $count } gehalten
tiles-doubles-goal = { $count ->
    [one] Triff { $count } Paar
   *[other] Triff { $count } Paare
}
tiles-doubles-amount = { $count ->
    [one] { $count } Paar
   *[other] { $count } Paare
}
tiles-perfects-goal = Triff { $count }-mal perfekt
tiles-perfects = { $count }-mal perfekt
tiles-accuracy-goal = Spiele { $count } % des Lieds im Takt
tiles-stars-goal = { $count ->
    [one] Hole { $count } Stern
   *[other] Hole { $count } Sterne
}
tiles-stars = { $count ->
    [one] { $count } Stern
   *[other] { $count } Sterne
}
tiles-crowns-goal = { $count ->
    [one] Hole { $count } Krone
   *[other] Hole { $count } Kronen
}
tiles-crowns = { $count ->
    [one] { $count } Krone
   *[other] { $count } Kronen
}
tiles-seconds-goal = { $count ->
    [one] Halte { $count } Sekunde durch
   *[other] Halte { $count } Sekunden durch
}
tiles-seconds = { $count ->
    [one] { $count } Sekunde
   *[other] { $count } Sekunden
}
tiles-pace-goal = { $count ->
    [one] Komm mit { $count } Tipp pro Minute ins Ziel
   *[other] Komm mit { $count } Tipps pro Minute ins Ziel
}
tiles-pace = { $count ->
    [one] { $count } Tipp pro Minute
   *[other] { $count } Tipps pro Minute
}

## Simon Says

simon-title = Simon sagt
simon-tagline = Wiederhole die Folge
simon-classic = Klassisch
simon-classic-how = Sieh zu und wiederhole die Felder.
simon-reverse = Rückwärts
simon-reverse-how = Sieh zu und wiederhole rückwärts.
simon-newest = Nur das Neue
simon-newest-how = Sieh das neue Feld, wiederhole alle.
simon-pass = Zu zweit
simon-pass-how = Wiederholt abwechselnd und hängt ein Feld an.
simon-goal = Ziel
simon-no-goal = Keins
    .summary = Ohne Ziel
simon-goal-8 = 8
    .summary = Ziel 8
simon-goal-14 = 14
    .summary = Ziel 14
simon-goal-20 = 20
    .summary = Ziel 20
simon-goal-31 = 31
    .summary = Ziel 31
simon-limit = Zeit pro Feld
simon-no-limit = Unbegrenzt
    .summary = Ohne Zeitlimit
simon-limit-3 = 3 s
    .summary = 3 s pro Feld
simon-level = Level { $count }
simon-level-in-sentence = Level { $count }
simon-levels = { $count } Level
simon-best = Rekord: { $best }
simon-goal-of = Ziel: { $goal }
simon-circle = Kreis
simon-triangle = Dreieck
simon-square = Quadrat
simon-diamond = Raute
simon-top-left = Oben links, Kreis
simon-top-right = Oben rechts, Dreieck
simon-bottom-left = Unten links, Quadrat
simon-bottom-right = Unten rechts, Raute
simon-lesson = Felder kennenlernen
simon-by-ear = Unten auf dem Bildschirm liegen vier Felder im Quadrat, jedes mit eigenem Ton. Hör zu und berühre sie nach dem Signal der Reihe nach. Eine Berührung drückt ein Feld; lass dazwischen eine kurze Pause. Im Modus Zu zweit fordert dich ein steigendes Signal auf, ein Feld anzuhängen.
simon-begin-by-ear = Berühre zum Start die Mitte des Bildschirms.
simon-ready = Zum Start tippen
simon-watch = Sieh zu
simon-your-turn = Du bist dran
simon-your-turn-backwards = Jetzt rückwärts
simon-player-watch = Spieler { $player }, sieh zu
simon-player-repeat = Spieler { $player } ist dran
simon-pass-to = Weiter an Spieler { $player }
simon-begin-when-ready = { $count ->
    [one] Wiederhole in Ruhe das Feld
   *[other] Wiederhole in Ruhe alle { $count } Felder
}
simon-added = Neu
simon-player-add = Spieler { $player }, ein neues
simon-player-wins = Spieler { $player } gewinnt
simon-wrong-pad = Falsches Feld
simon-too-slow = Zu langsam
simon-won = Gewonnen!
simon-circle-due = der Kreis war dran
simon-triangle-due = das Dreieck war dran
simon-square-due = das Quadrat war dran
simon-diamond-due = die Raute war dran
simon-none-added = kein Feld wurde angehängt
simon-reason = { $ending }: { $due }
simon-goal-reached = Du hast das Ziel erreicht
simon-help = Folge noch mal sehen
simon-helped = Kein Rekord: Du hast die Folge noch mal gesehen
simon-presses = { $count ->
    [one] Feld
   *[other] Felder
}
simon-pace = pro Feld
simon-played = gespielt
simon-lamps = Lampen
simon-level-goal = Schaffe Level { $count }

## Pac-Man

pacman-title = Pac-Man
pacman-tagline = Wischen zum Lenken
pacman-original = Original
pacman-original-how-to = Wische, friss alle Happen und weiche den Geistern aus.
pacman-arcade = Arcade
pacman-arcade-how-to = Wische dich durch die Labyrinthe, während die Geister dich jagen.
pacman-rush = Rausch
pacman-rush-how-to = Räume eine Seite ab und friss ihre Frucht. Du hast 3 Minuten.
pacman-endless = Endlos
pacman-endless-how-to = Räume immer neue Labyrinthe ab und wähle Kräfte.
pacman-speed = Tempo
pacman-dpad = Steuerkreuz
pacman-normal = Normal
    .summary = Normales Tempo
pacman-relaxed = Gemütlich
    .summary = Gemütliches Tempo
pacman-gentle = Sanft
    .summary = Sanfte Geister
pacman-dpad-off = Aus
    .summary = Ohne Steuerkreuz
pacman-dpad-left = Links
    .summary = Steuerkreuz links
pacman-dpad-right = Rechts
    .summary = Steuerkreuz rechts
pacman-up = Hoch
pacman-left = Links
pacman-down = Runter
pacman-right = Rechts
pacman-swipe-to-start = Zum Start wischen
pacman-press-to-start = Zum Start drücken
pacman-swipe-anywhere = Wische irgendwo
pacman-get-ready = Achtung
pacman-level = Level { $count }
pacman-chain = Kette ×{ $count }
pacman-gain = +{ $count }
pacman-last-life = Letztes Leben
pacman-time-up = Die Zeit ist um
pacman-to-go = Noch { $count }
pacman-points = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
}
pacman-game-over = Verloren
pacman-you-win = Gewonnen
pacman-cleared = Du hast alle Happen und Pillen gefressen
pacman-lasted = Du hast die vollen drei Minuten durchgehalten
pacman-caught = { $count } Happen vor dem Ziel erwischt
pacman-caught-by = In Level { $level } { $ghost } erwischt
pacman-caught-by-with-time = { $time } vor Schluss { $ghost } erwischt
pacman-caught-as-pellet-ended = Erwischt, als die Pille gerade nachließ
pacman-caught-by-revived = Von einem Geist frisch aus dem Haus erwischt
pacman-the-chaser = vom Jäger
pacman-the-ambusher = vom Lauerer
pacman-the-flanker = vom Trickser
pacman-the-drifter = vom Bummler
pacman-chaser = Jäger
pacman-chaser-habit = folgt dir
pacman-ambusher = Lauerer
pacman-ambusher-habit = fängt ab
pacman-flanker = Trickser
pacman-flanker-habit = umkreist
pacman-drifter = Bummler
pacman-drifter-habit = bleibt fern
pacman-choose = Wähle eine Kraft
pacman-feast = Festmahl
pacman-feast-line = Pillen wirken doppelt so lange
pacman-magnet = Magnet
pacman-magnet-line = Nahe Happen fliegen zu dir
pacman-shield = Schild
pacman-shield-line = Stoppt einen Geist pro Labyrinth
pacman-gate = Schranke
pacman-gate-line = Nur du kannst durch den Tunnel
pacman-dash = Turbo
pacman-dash-line = Du bist schneller
pacman-frost = Frost
pacman-frost-line = Verfolger werden in deiner Nähe langsamer
pacman-bounty = Kopfgeld
pacman-bounty-line = Geister zählen dreifach
pacman-gold = Gold
pacman-gold-line = Happen zählen doppelt
pacman-harvest = Ernte
pacman-harvest-line = Früchte bleiben und wirken wie Pillen
pacman-lock = Schloss
pacman-lock-line = Geister bleiben länger im Haus
pacman-dots-stat = Happen
pacman-ghosts-stat = { $count ->
    [one] Geist
   *[other] Geister
}
pacman-time-stat = Zeit
pacman-chain-stat = beste Kette
pacman-lives = Noch { $count } Leben
pacman-neon = Neon
pacman-hedge = Hecke
pacman-ember = Glut
pacman-score-goal = { $count ->
    [one] Erziele { $count } Punkt
   *[other] Erziele { $count } Punkte
}
pacman-dots-goal = Friss { $count } Happen
pacman-dots = { $count } Happen
pacman-ghosts-goal = { $count ->
    [one] Friss { $count } Geist
   *[other] Friss { $count } Geister
}
pacman-ghosts = { $count ->
    [one] { $count } Geist
   *[other] { $count } Geister
}
pacman-fruit-goal = { $count ->
    [one] Friss { $count } Frucht
   *[other] Friss { $count } Früchte
}
pacman-fruit = { $count ->
    [one] { $count } Frucht
   *[other] { $count } Früchte
}
pacman-early-turns-goal = { $count ->
    [one] Wische vor { $count } Ecke
   *[other] Wische vor { $count } Ecken
}
pacman-early-turns = { $count }-mal früh gewischt
pacman-reversals-goal = Kehre { $count }-mal um
pacman-reversals = { $count }-mal umgekehrt
pacman-seconds-goal = { $count ->
    [one] Halte { $count } Sekunde durch
   *[other] Halte { $count } Sekunden durch
}
pacman-seconds = { $count ->
    [one] { $count } Sekunde
   *[other] { $count } Sekunden
}
pacman-level-goal = Erreiche Level { $count }
pacman-level-reached = Level { $count }
pacman-chain-goal = Friss { $count } Happen in Folge
pacman-chain-length = eine Kette von { $count }

## Songs that have a usual name in this language

song-title-air = Air
song-title-auld-lang-syne = Nehmt Abschied, Brüder
song-title-blue-danube = An der schönen blauen Donau
song-title-brahms-waltz = Walzer in As-Dur
song-title-canon-in-d = Kanon in D-Dur
song-title-cello-prelude = Cellosuite Nr. 1
song-title-fifth-symphony = Fünfte Sinfonie
song-title-gymnopedie = Gymnopédie Nr. 1
song-title-jasmine-flower = Jasminblüte
song-title-joy-to-the-world = Freue dich, Welt
song-title-little-night-music = Eine kleine Nachtmusik
song-title-lullaby = Wiegenlied
song-title-minuet-in-g = Menuett in G-Dur
song-title-moonlight = Mondscheinsonate
song-title-mountain-king = In der Halle des Bergkönigs
song-title-new-world = Largo „Aus der Neuen Welt“
song-title-nocturne = Nocturne in Es-Dur
song-title-ode-to-joy = Ode an die Freude
song-title-old-french-song = Altes französisches Lied
song-title-prelude-in-c = Präludium in C-Dur
song-title-silent-night = Stille Nacht
song-title-spanish-romance = Spanische Romanze
song-title-spring = Der Frühling
song-title-toreador = Carmen-Vorspiel
song-title-turkish-march = Türkischer Marsch
song-title-twinkle = Funkel, funkel, kleiner Stern

## Composers

composer-larionov = Larionow
composer-mason-after-handel = Mason, nach Händel
composer-tchaikovsky = Tschaikowski
composer-traditional = Volksweise
composer-traditional-china = Volksweise, China
composer-traditional-england = Volksweise, England
composer-traditional-ireland = Volksweise, Irland
composer-traditional-japan = Volksweise, Japan
composer-traditional-scotland = Volksweise, Schottland
composer-traditional-spain = Volksweise, Spanien
composer-traditional-united-states = Volksweise, USA
composer-traditional-wales = Volksweise, Wales

## The parts of a MIDI file

midi-part = Stimme
midi-piano = Klavier
midi-electric-piano = E-Piano
midi-harpsichord = Cembalo
midi-music-box = Spieldose
midi-vibraphone = Vibrafon
midi-xylophone = Xylofon
midi-bells = Glocken
midi-dulcimer = Hackbrett
midi-organ = Orgel
midi-accordion = Akkordeon
midi-harmonica = Mundharmonika
midi-guitar = Gitarre
midi-electric-guitar = E-Gitarre
midi-violin = Violine
midi-viola = Bratsche
midi-double-bass = Kontrabass
midi-strings = Streicher
midi-harp = Harfe
midi-timpani = Pauken
midi-choir = Chor
midi-orchestra = Orchester
midi-trumpet = Trompete
midi-trombone = Posaune
midi-brass = Blechbläser
midi-saxophone = Saxofon
midi-english-horn = Englischhorn
midi-bassoon = Fagott
midi-clarinet = Klarinette
midi-flute = Flöte
midi-recorder = Blockflöte
midi-pipes = Panflöte
midi-whistle = Pfeife
midi-ocarina = Okarina
midi-synth-lead = Synth-Lead
midi-synth-pad = Synth-Fläche
midi-synth = Synthesizer
midi-bagpipes = Dudelsack
midi-fiddle = Fiedel
midi-steel-drums = Steeldrums
midi-percussion = Schlagwerk
midi-effects = Effekte

## The browser

browser-downloaded = Das Backup wurde an die Downloads des Browsers übergeben.
browser-not-shared = Das Backup konnte nicht geteilt werden. Versuche es noch einmal.
browser-ready-to-share = Das Backup ist fertig. Tippe irgendwohin, um es zu teilen.
browser-no-sound = Dieser Browser konnte den Ton nicht starten. Ein iPhone oder iPad braucht iOS 16.4 oder neuer.
browser-started-empty = Ergebnisse aus dem Browser kommen nicht von selbst hierher. Öffne dazu das Spiel im Browser, gehe zu { $settings } und wähle „{ $export }“. Spiele das Backup dann hier ein.
page-stopped = Thumbcade wurde beendet.
page-needs = Es braucht einen Browser mit WebGL und WebAssembly. Ein iPhone oder iPad braucht iOS 16.4 oder neuer.
page-retry = Erneut versuchen
