### French, model-made. docs/languages.md says how to correct it.

language-name = Français

## Numbers, dates and lists

seconds = { $seconds } s
date = { $day } { $month } { $year }
month-of-year = { $month } { $year }
months = Janvier, Février, Mars, Avril, Mai, Juin, Juillet, Août, Septembre, Octobre, Novembre, Décembre
short-months = janv., févr., mars, avr., mai, juin, juil., août, sept., oct., nov., déc.
weekdays = L, M, M, J, V, S, D
list-comma = { $others }, { $next }
sentences = { $first } { $second }

## Everywhere

theme-mono = Mono
theme-colorful = Coloré
theme-night = Nuit
back = Retour
dismiss = Fermer
cancel = Annuler
done = Terminé
share = Partager
play = Jouer
working = Fichier en cours…
best = Record : { $best }
no-best = Pas encore de record
no-best-here = Aucun record avec ces réglages
best-by-song = Chaque morceau a son record
sound-is-off = Le son est coupé

## Home

continue = Continuer
daily = Quotidien
challenge = Défi
scores = Scores
settings = Réglages

## Setup and songs

mode = Mode
song = Morceau
songs = Morceaux
shuffle = Au hasard
shuffle-detail = Un morceau différent à chaque partie
search = Rechercher
filter-all = Tout
filter-mine = À moi
liked = Favoris
filter-unplayed = Inédits
no-song-found = Aucun morceau ne correspond.
import-song = Importer des morceaux
your-songs = Tes morceaux
unnamed-song = Morceau importé
deleted-song = Morceau supprimé
delete = Supprimer
delete-song = Supprimer ce morceau ?
delete-song-detail = « { $title } » quitte la liste. Ses scores sont conservés.
runs-end = { $count ->
    [one] Sa partie en pause s’arrête là.
   *[other] Ses { $count } parties en pause s’arrêtent là.
}
imported = Importé
imported-count = Importés : { $count }
not-imported-count = Non importés : { $count }
had-already = Tu l’avais déjà.
chart-by = Partition de { $author }
edit-song = Modifier
rename = Renommer
save = Enregistrer
tune = La voix que tu joues
tune-found = La mélodie trouvée par Thumbcade
hear-part = Écouter cette voix
part-number = Partie { $number }
practice = Pas de record à l’entraînement
practise = S’entraîner
practise-where = S’entraîner là où ça a raté
from-to = De { $from } à { $to }
slips-marked = Le morceau, avec des repères aux erreurs
red-marks = Les repères rouges montrent les erreurs
start-earlier = Commencer plus tôt
start-later = Commencer plus tard
end-earlier = Finir plus tôt
end-later = Finir plus tard
speed = Vitesse
wait-for-me = Attends-moi
wait-detail = Le plateau s’arrête à chaque bloc
loop = En boucle
tries-in-time = Derniers essais, en rythme

## Play

pause = Pause
paused = En pause
score = Score : { $score }
resume = Reprendre
restart = Recommencer
restart-detail = Termine cette partie et en lance une autre
exit = Quitter
exit-detail = Garde la partie pour plus tard
help-detail = Cette partie ne comptera pas pour le record
end-run = Terminer la partie
end-detail = S’arrête ici et affiche le résultat
end-run-question = Terminer la partie ?
end-run-detail = Elle s’arrête là et garde son score.
end-race-detail = Elle s’arrête là. Seule une course finie a un temps.
end-stage-detail = Elle s’arrête là et garde ses étoiles.
end-unranked-detail = Elle s’arrête là, sans record.
end-practice-detail = Elle s’arrête là. Pas de record à l’entraînement.
end = Terminer
paused-runs = Parties en pause
no-paused-runs = Aucune partie de ce jeu n’est en pause.
played-for = { $time } de jeu
get-ready = Attention
hearts = Cœurs restants : { $count }
beat = But : { $target }
ahead-of-best = { $margin } devant ton record
behind-best = { $margin } derrière ton record
level-with-best = Au niveau du record
ahead = { $margin } d’avance
behind = { $margin } de retard
neck-and-neck = À égalité
to-pass = À dépasser : { $level }
to-match = À égaler : { $level }
against = Contre { $name }

## Results

won = Bravo !
lost = Perdu
ended = Partie terminée
ended-reason = Tu y as mis fin
practice-over = Fin de l’entraînement
finish-for-record = Va jusqu’au bout pour avoir un temps
score-for-record = Marque pour établir un record
crowns = { $count ->
    [one] { $count } couronne
   *[other] { $count } couronnes
}
new-best = Nouveau record
no-slip = Sans faute
all-perfect = Tout parfait
first-record = Ton premier record ici
equals-best = Record égalé
faster = { $margin } plus vite qu’avant
better = { $margin } de plus qu’avant
short-of-best = À { $margin } de ton record : { $best }
you-win = Tu gagnes !
friend-wins = Ton rival gagne
named-wins = { $name } gagne
best-wins = Ton record gagne
a-draw = Égalité
by-margin = de { $margin }
same-result = Même résultat
not-finished = Tu n’as pas fini
you = Toi
friend = Adversaire
led-until = En tête jusqu’à { $time }
behind-until = Derrière jusqu’à { $time }
never-led = Jamais en tête
never-behind = Jamais derrière
rematch = Revanche
send-back = Répondre
stars = { $count ->
    [one] { $count } étoile
   *[other] { $count } étoiles
}
last-runs = { $count ->
    [one] Dernière partie
   *[other] Les { $count } dernières
}
why = Mon erreur ?
show-sequence = Voir la séquence
sequence = La séquence
watch-again = Revoir
watch-best = Revoir ton record
watch-friend = Voir la partie adverse
your-best = Ton record
friends-run = Partie adverse
race-it = Le défier
seek-back = Reculer de 5 secondes
seek-on = Avancer de 5 secondes
run-unplayable = Cette partie ne peut plus être rejouée. Son score reste.
again = Rejouer
play-todays = Jouer celle du jour
next-song = Morceau suivant
next-named = Suivant : { $title }
play-again = Rejouer
share-score = { $result } dans { $app } ({ $run }). Tu fais mieux ? { $code }
share-time = { $result } dans { $app } ({ $run }). Tu vas plus vite ? { $code }
share-answer = { $result } contre ton résultat de { $theirs } dans { $app } ({ $run }). À toi : { $code }
share-stage = { $result } dans { $app } ({ $run }). Essaie la même partie : { $code }
picture-beat = Tu fais mieux ? Saisis ce code de défi :
picture-faster = Tu vas plus vite ? Saisis ce code de défi :
picture-try = Joue la même partie avec ce code de défi :
share-run = Essaie cette partie de { $app } ({ $run }) : { $code }

## The journey

journey = Parcours
map = Carte
chapter = Chapitre { $number }
chapter-first-steps = Premiers pas
chapter-new-tricks = Nouveaux tours
chapter-both-thumbs = À deux pouces
chapter-finding-the-beat = Dans le rythme
chapter-picking-up-speed = On accélère
chapter-long-haul = Endurance
chapter-full-speed = À toute vitesse
chapter-mastery = Maîtrise
stage-number = Étape { $number }
not-reached = Pas encore atteinte
count-of = { $count } / { $mark }
stage-cleared = Étape réussie !
stage-missed = Pas cette fois
journey-done = Parcours terminé !
stars-of = Étoiles : { $count } sur { $all }
stars-are-waiting = Les autres étoiles t’attendent sur la carte.
goal-reached = Objectif atteint
goal-is = Objectif : { $goal }
next-star = Prochaine étoile : { $amount }
eased-star = La version facile donne une étoile
all-stars = Toutes les étoiles gagnées
try-easier = En plus facile
easier = Plus facile
skip-stage = Passer l’étape
look = Style
look-needs = { $count ->
    [one] Gagne { $count } étoile dans le parcours
   *[other] Gagne { $count } étoiles dans le parcours
}
new-look = Nouveau style : { $look }
new-look-detail = Touche pour l’utiliser dans { $game }
lesson-tap = Touche le bloc du bas, puis le suivant. Chacun joue une note.
lesson-repeat = Regarde les touches s’allumer, puis appuie dans le même ordre.
lesson-swipe = Glisse n’importe où pour tourner. Évite les fantômes.
lesson-line = Touche chaque bloc quand son pied atteint la ligne.
lesson-turn-back = Glisse dans l’autre sens pour faire aussitôt demi-tour.
lesson-two-thumbs = Certains blocs vont par deux. Un pouce pour chacun.
lesson-hold = Garde le pouce sur un bloc long jusqu’à ce qu’il soit plein.
lesson-turn-early = Glisse avant un virage, et tu tourneras en y arrivant.
lesson-reverse = Appuie sur les touches à l’envers, la dernière d’abord.
lesson-eat-ghosts = Mange une super-gomme : un instant, tu peux manger les fantômes.
lesson-combo = Touche sans t’arrêter, et ton combo grandit.
lesson-newest = Seule la nouvelle touche s’allume. Rejoue-les toutes depuis le début.
lesson-rush = Vide un côté du labyrinthe, et un fruit apparaît.
lesson-hunters = Chacun des quatre fantômes chasse à sa façon.
lesson-whole-tune = À toi de jouer toutes les notes de la mélodie.
lesson-limit = Tu as trois secondes par touche.
lesson-chain = Mange les gommes sans interruption, et tu accélères.
lesson-perfect = Pile sur la ligne, c’est un Parfait.
lesson-chords = En Expert, les accords demandent les deux pouces à la fois.

## Scores

runs = { $count ->
    [one] partie
   *[other] parties
}
wins = victoires
time-played = de jeu
top-ten = Top 10
place = Nº { $place }  ·  { $date }
no-scores = Termine une partie, et son score sera ici.
no-ranked-run = Les étapes donnent des étoiles. Joue depuis l’accueil pour établir un record.
boards = Modes joués
other-rules = Anciennes règles
by-ear = À l’oreille

## Daily

streak = série
longest-streak = record
days-played = { $count ->
    [one] jour joué
   *[other] jours joués
}
today = Aujourd’hui : les mêmes parties pour tous
missed-yesterday = Hier : encore temps de sauver ta série
yesterday = Hier : toujours en pause
played = Jouée
todays-run = Partie du jour
streak-rule = Un jour avec une médaille compte dans la série
medals = Médailles
bronze = Bronze
    .summary = Médaille de bronze
silver = Argent
    .summary = Médaille d’argent
gold = Or
    .summary = Médaille d’or
no-medal = Pas de médaille
next-medal = { $medal } à viser : { $mark }
medal-with = { $medal } : { $detail }
calendar = Calendrier
earlier-month = Mois précédent
later-month = Mois suivant
days = { $count ->
    [one] { $count } jour joué
   *[other] { $count } jours joués
}

## Challenges

type-code = Saisir un code
type-another = Saisir un autre code
type-challenge = Saisir un code de défi
paste = Coller
erase = Effacer
code-hint = Saisis le code du message que tu as reçu.
no-code = Aucun code de défi dans le presse-papiers. Copie d’abord le message du défi.
message-without-code = Ce message ne contient aucun code de défi.
mistyped-code = Ce code est erroné ou incomplet. Vérifie-le lettre par lettre.
newer-code = Ce code vient d’une version plus récente, aux règles différentes. Mets l’appli à jour pour y jouer.
earlier-code = Ce code date d’anciennes règles. Il se joue avec les règles actuelles.
chart-differs = La partition de ton ami diffère de la tienne : pas de score à battre.
song-missing = Ce défi suit un morceau absent de ce téléphone. Importe d’abord le même fichier.
named-song-missing = Ce défi suit « { $title } », qui n’est pas sur ce téléphone. Importe d’abord le même fichier.
run-cut = La partie est arrivée coupée : tu joues contre son score seul.
run-of-other-rules = La partie suit d’autres règles : tu joues contre son score seul.
score-differs = La partie ne donne pas le score du code. Seule la partie compte.
message-too-long = Ce texte est trop long pour être un défi. Copie seulement le message reçu.

## Settings

theme = Thème
theme-named = Thème : { $name }
automatic = Automatique
automatic-detail = Suivre le mode sombre du système
language = Langue
language-detail = Suivre la langue du système
background = Fond
background-plain = Uni
background-dots = Pois
background-bubbles = Bulles
background-ripples = Ondes
background-stars = Étoiles
picture = Image
pick-picture = Utiliser ton image
sound = Son
accompaniment = Accompagnement
accompaniment-detail = Il suit ton jeu dans Tuiles
volume = Volume
percent = { $percent } %
megabytes = { $count } Mo
instrument = Instrument
pick-sound = Utiliser ton propre son
compatibility = Son compatible
compatibility-detail = À essayer si le son grésille
timing = Synchro
output-speaker = Haut-parleur
output-wired = Écouteurs filaires
output-bluetooth = Son sans fil
timing-tap = Tape sur les clics
timing-hint = Ferme les yeux si ça t’aide
timing-needs-sound = Il faut entendre les clics
timing-turn-on = L’activer
timing-early = Tôt
timing-on-click = Sur le clic
timing-late = Tard
timing-so-far = Environ { $ms } ms pour l’instant
timing-delay = Retard du son : { $ms } ms
timing-effect = Chaque sortie garde sa synchro
timing-use = L’utiliser
timing-too-few = Trop peu de tapes
timing-scattered = Tapes trop irrégulières
timing-interrupted = Les clics ont été interrompus
timing-offset-late = Les tapes comptent { $ms } ms plus tôt
timing-offset-early = Les tapes comptent { $ms } ms plus tard
remove = Retirer
remove-picture = Retirer ton image
remove-picture-question = Retirer ton image ?
remove-sound = Retirer ton son
remove-sound-question = Retirer ton son ?
remove-detail = L’appli supprime sa copie. Ton original reste intact.
feel = Sensations
vibration = Vibrations
rivals = Adversaires
show-rival = Afficher l’adversaire
rival-detail = Ta meilleure partie, ou celle d’un ami, se joue à tes côtés
own-name = Ton nom
own-name-detail = Ajoute-le aux défis que tu partages
reduce-motion = Réduire les animations
reduced-by-system = Le système le demande aussi
your-data = Tes données
export = Faire une sauvegarde
export-detail = Scores, morceaux, réglages et parties en pause
import = Restaurer une sauvegarde
reset = Effacer
reset-game = Effacer les scores de { $game }
reset-all = Effacer tous les scores
reset-game-question = Effacer les scores de { $game } ?
reset-all-question = Effacer tous les scores ?
reset-game-detail = Ses records et totaux sont effacés, et seule une sauvegarde peut les rétablir. Ta série et ton parcours sont conservés.
reset-all-detail = Les records, les totaux, ton parcours et ta série sont effacés. Seule une sauvegarde peut les rétablir.
reset-paused-stages = Les étapes en pause sont aussi effacées.
about = À propos
version = Version { $version }
about-text = Trois jeux pour deux pouces. Sans pub, sans compte, sans réseau.
trademarks = Pac-Man et Simon sont des marques de leurs propriétaires, qui n’ont aucun lien avec cette appli.
licence = Licence
libraries = Réalisé avec
libraries-text = La police est Noto Sans, © 2012 Google Inc. Chaque bibliothèque ci-dessous est utilisée telle quelle, et son code est publié dans la crate Rust du même nom. Touches-en une pour voir sa licence.
privacy = Confidentialité
privacy-text = Thumbcade ne collecte rien et ne piste personne. Rien ne quitte cet appareil, sauf si tu le partages, si tu le sauvegardes ou si la sauvegarde de l’appareil en fait une copie.

## Screen readers

reader-turn-on = Activer la prise en charge des lecteurs d’écran
reader-page = Page { $page } sur { $pages }
reader-sentences = { $first }. { $second }
needs-sight = Nécessite la vue
game-needs-sight = Ce jeu ne peut pas se jouer sans la vue.
mode-needs-sight = Ce mode ne peut pas se jouer sans la vue. Ceux-ci se jouent à l’oreille : { $modes }.
run-needs-sight = Cette partie ne peut pas se jouer sans la vue. Reviens en arrière pour la mettre en pause et quitter.
begin-in-silence = Le son est coupé. Mets en pause pour l’activer.
lesson-hint = Touche chacun des quatre endroits de l’écran pour entendre sa note et son nom.
button-for = { $action } : { $name }
chart-spoken = Meilleur : { $best }, moins bon : { $worst }. Du plus récent au plus ancien : { $runs }
histogram-spoken = En avance : { $early }. En rythme : { $good }. En retard : { $late }.
retime-late = Tu tapes { $ms } ms trop tard
retime-early = Tu tapes { $ms } ms trop tôt
retime-cause = Les morceaux peuvent en tenir compte
retime-done = Les morceaux en tiennent compte
retime = Régler
calendar-spoken = Jours joués, { $days } : { $dates }
streak-spoken = Série : { $days }
daily-done = Toutes les parties du jour sont jouées
nothing-typed = Rien n’est saisi

## Device check

check = Test de l’appareil
check-text = Touche l’écran pendant dix secondes, en musique si le son est activé. L’appli montre ensuite comment cet appareil gère le son, les images et les appuis. Tu peux le partager avec la personne qui t’a demandé ce test.
check-start = Commencer
check-again = Refaire
check-tap = Continue de toucher ici
check-interrupted = Le test a été interrompu et n’a pas de résultats. Relance-le et reste dans l’appli.
check-limits = Ce sont les délais que l’appli peut voir. L’écran et le haut-parleur ajoutent les leurs.
check-unknown = Non mesuré ici
check-path = Sortie audio
check-no-sound = Aucune n’était ouverte
check-burst = Bloc audio
check-burst-value = { $ms } ms ({ $frames } à { $rate } Hz)
check-underruns = Coupures audio
check-refresh = Fréquence d’affichage
check-hertz = { $rate } Hz
check-frames = Durée des images
check-spread = Médiane { $median } ms, pire { $worst } ms
check-ms = { $ms } ms
check-output = Sortie du son
check-sound-delay = Retard du son annoncé
check-screen-delay = Retard d’écran compensé
check-late = Images en retard
check-late-value = { $late } sur { $all }
check-touch = De l’appui à l’appli
check-answer = De l’appui à l’image suivante
check-no-taps = Aucun appui
check-window = Fenêtre
check-window-value = { $width } × { $height } dp, densité { $density }
check-insets = Marges
check-insets-value = Haut { $top }, droite { $right }, bas { $bottom }, gauche { $left } dp

## Notices

scores-reset = Les scores ont été effacés.
song-imported = « { $title } » est maintenant ton morceau.
notes-lost = Son fichier est abîmé, et des notes ont été perdues.
charts-left-out = Partitions écartées, car pas à quatre colonnes : { $count }.
charted-by-the-app = L’appli lui a créé ses propres partitions.
chords-thinned = Les accords ont été réduits à deux blocs, pour deux pouces.
song-known = Tu as déjà ce morceau, sous le nom « { $title } ». Il est sélectionné.
song-lost = Impossible de lire le morceau « { $title } » sur ce téléphone. Importe-le de nouveau.
choose-file = Choisir le fichier
too-many-songs = Il y a de la place pour { $count } morceaux importés. Supprimes-en un d’abord.
sound-imported = Tuiles joue maintenant ton son.
sound-lost = Ton son n’est plus sur ce téléphone. Tu peux le choisir de nouveau dans les réglages.
picture-lost = Ton image n’est plus sur ce téléphone. Tu peux la choisir de nouveau dans les réglages.
picture-and-sound-lost = Ton image et ton son ne sont plus sur ce téléphone. Tu peux les choisir de nouveau dans les réglages.
exported = La sauvegarde est enregistrée.
backup-lacks = Elle contient tous les scores, mais il y manque ces fichiers : { $list }.
restored = Sauvegarde restaurée, avec { $list }.
list-and = { $others } et { $last }
runs-came = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
records-came = des records
songs-came = { $count ->
    [one] { $count } morceau
   *[other] { $count } morceaux
}
paused-came = { $count ->
    [one] { $count } partie en pause
   *[other] { $count } parties en pause
}
settings-came = tes réglages
nothing-came = Cette sauvegarde n’a ni partie ni morceau à ajouter à ce téléphone.
settings-restored = Les réglages de la sauvegarde sont appliqués.
songs-left-out = { $count ->
    [one] La place a manqué pour { $count } morceau.
   *[other] La place a manqué pour { $count } morceaux.
}
paused-left-out = Il y a de la place pour { $limit } parties en pause. Restées dans la sauvegarde : { $count }.
paused-finished = Parties en pause déjà terminées dans la sauvegarde : { $count }.
use-settings-question = Utiliser les réglages de la sauvegarde ?
use-settings-detail = Ceci changerait : { $list }.
game-options = Options de jeu
use-settings = Les utiliser
keep-settings = Garder les miens
not-a-song = Ce fichier n’est ni un morceau ni une sauvegarde. Choisis un enregistrement comme un MP3, un fichier MIDI ou une partition osu! ou StepMania.
not-a-backup = Ce fichier n’est pas une sauvegarde Thumbcade. Rien n’a été modifié.
damaged-backup = Cette sauvegarde est abîmée ou incomplète. Rien n’a été modifié.
newer-backup = Cette sauvegarde vient d’une version plus récente. Mets l’appli à jour pour la restaurer.
file-timed-out = Le fichier a pris plus de deux minutes, l’appli a donc abandonné.
cannot-read = Impossible de lire le fichier : { $cause }.
cannot-write = Impossible d’écrire le fichier : { $cause }.
cannot-save = Impossible d’enregistrer tes derniers changements : { $cause }. L’appli continue d’essayer.
cannot-keep = Impossible d’enregistrer « { $name } » : { $cause }. Tes scores sont enregistrés, et l’appli continue d’essayer.
storage-silent = Le stockage de ce téléphone ne répond pas.
save-recovered = Tes données étaient abîmées : leur dernière bonne copie est utilisée.
save-lost = Tes données étaient abîmées, sans bonne copie. Elles sont mises de côté, et tu peux restaurer une sauvegarde dans les réglages.
save-newer = Tes données viennent d’une version plus récente et restent intactes. Mets l’appli à jour pour garder de nouveaux scores.
save-unreadable = Tes données sont illisibles et restent intactes : { $cause }.
run-lost = Impossible de reprendre la partie en pause. Tes scores sont à l’abri.
run-newer = Cette partie en pause vient d’une version plus récente. Mets l’appli à jour pour la reprendre.
run-moved = Cette partie a continué dans une autre fenêtre.
run-ended = Une partie en pause a été terminée.
undo = Annuler
copied = Copié dans le presse-papiers.
no-picker = Impossible d’ouvrir le sélecteur de fichiers. Sous Linux, il faut zenity ou kdialog.
crashed = Thumbcade a planté la dernière fois. Partager le rapport aide à corriger le problème.
from-photos = Photothèque
from-files = Fichiers

## Why a file could not be read or written

cause-not-found = fichier ou dossier introuvable
cause-denied = accès refusé
cause-full = plus de place sur l’appareil
cause-folder = c’est un dossier
cause-read-only = stockage en lecture seule
cause-too-large = fichier trop volumineux
cause-other = { $cause }

## Instruments, and why a file was refused

instrument-piano = Piano à queue
instrument-electric = Piano électrique
instrument-music-box = Boîte à musique
instrument-chiptune = Chiptune
instrument-own = Ton son
file-empty = Le fichier est vide.
file-too-big = Le fichier est trop volumineux : la limite est de { $limit } Mo.
file-cut-off = Le fichier est incomplet. Essaie de le copier de nouveau.
file-damaged = Le fichier est abîmé.
file-protected = Le fichier est protégé contre la copie : seule l’appli qui l’a vendu peut le lire.
recording-too-long = L’enregistrement est trop long : la limite est de { $limit } minutes.
recording-too-short = L’enregistrement est trop court pour y jouer.
recording-silent = On n’entend rien dans l’enregistrement.
recording-not-music = On dirait de la parole ou du bruit. L’appli n’a trouvé ni rythme ni mélodie où poser des blocs.
zip-too-many-files = Le zip contient trop de fichiers : la limite est de { $limit }.
zip-too-big = Le zip est trop gros une fois décompressé : la limite pour sa taille est de { $limit } Mo.
zip-password = Le zip a un mot de passe. Décompresse-le d’abord.
zip-method = Le zip utilise une compression rare. Décompresse-le d’abord.
not-a-chart = Ce fichier n’est pas une partition osu! ou StepMania.
too-many-charts = Le morceau a trop de partitions : la limite est de { $limit }.
too-many-tempos = La partition a trop de changements de tempo : la limite est de { $limit }.
chart-needs-sound = Cette partition a besoin de son audio, « { $name } ». Choisis les deux fichiers ensemble.
chart-names-no-sound = Cette partition n’indique aucun audio. Choisis-la avec un fichier audio.
no-room-to-open = Il ne reste pas assez de mémoire pour ouvrir le fichier. Ferme complètement l’appli, puis réessaie.
not-midi = Ce n’est pas un fichier MIDI. Choisis un fichier .mid ou .kar.
no-melody = Le fichier n’a pas de mélodie : il ne contient que de la batterie, ou aucune note.
song-too-long = Le morceau est trop long : la limite est de { $limit } notes.
midi-too-many-notes = Le fichier a trop de notes : la limite est de { $limit }.
midi-too-rich = Le morceau est trop gros pour être gardé : la limite est de { $limit } Mo.
not-sound = L’appli ne connaît pas ce type de fichier audio. Choisis un fichier WAV, MP3, Ogg Vorbis, Opus, FLAC, M4A, AIFF ou CAF.
sound-browser = Ce navigateur ne peut pas ouvrir ce fichier comme son. Il est peut-être abîmé. Essaie un WAV ou un MP3.
sound-rate = Le son est échantillonné à { $rate } Hz. Il doit l’être entre { $low } et { $high } Hz.
sound-encoding = L’encodage du son n’est pas pris en charge. Enregistre-le en WAV simple ou en MP3, puis réessaie.
sound-silent = Il n’y a rien à entendre dans les { $seconds } premières secondes du fichier.
not-a-picture = Ce fichier n’est pas une image JPEG, PNG ou WebP.
picture-heic = Cet appareil ne peut pas ouvrir cette image HEIC. Enregistre-la d’abord en JPEG.
picture-undecodable = Cet appareil ne peut pas ouvrir ce fichier comme image. Il est peut-être abîmé.
picture-damaged = Cette image est abîmée ou incomplète.
picture-rare-jpeg = C’est un type de JPEG rare. Enregistre-le de nouveau en JPEG ordinaire.
picture-too-many-pixels = Cette image est trop grande. La limite est de { $limit } mégapixels.
picture-too-long = Cette image est trop longue. La limite est de { $limit } pixels de côté.

## Tiles

tiles-title = Tuiles
tiles-tagline = Touche les blocs
tiles-classic = Classique
tiles-classic-how = Touche vite les blocs, de bas en haut.
tiles-endless = Sans fin
tiles-endless-how = Touche les blocs qui accélèrent.
tiles-zen = Zen
tiles-zen-how = Touche un maximum de blocs à temps.
tiles-song = Morceau
tiles-song-how = Touche chaque bloc sur la ligne.
tiles-encore = Rappel
tiles-encore-how = Trois tours, de plus en plus vite.
tiles-length = Blocs
tiles-blocks-25 = 25
    .summary = 25 blocs
tiles-blocks-50 = 50
    .summary = 50 blocs
tiles-blocks-100 = 100
    .summary = 100 blocs
tiles-time = Durée
tiles-seconds-15 = 15 s
    .summary = 15 secondes
tiles-seconds-30 = 30 s
    .summary = 30 secondes
tiles-seconds-60 = 60 s
    .summary = 60 secondes
tiles-level = Niveau
tiles-easy = Facile
tiles-normal-level = Normal
tiles-expert = Expert
tiles-speed = Vitesse
tiles-slow = Lente
    .summary = Vitesse lente
tiles-normal = Normale
    .summary = Vitesse normale
tiles-fast = Rapide
tiles-tempo-75 = 75 %
    .summary = Vitesse 75 %
tiles-tempo-100 = 100 %
    .summary = Vitesse 100 %
tiles-tempo-120 = 120 %
    .summary = Vitesse 120 %
tiles-pattern = Motif
tiles-random = Hasard
tiles-stairs = Escalier
tiles-zigzag = Zigzag
tiles-melody = Mélodie
tiles-holds = Tenues
tiles-doubles = Doubles
tiles-spacing = Espacement
tiles-dense = Serré
tiles-gaps = Espacé
tiles-practice = Entraînement
tiles-practice-off = Non
    .summary = Sans entraînement
tiles-practice-on = Oui
    .summary = Entraînement
tiles-blocks = { $count ->
    [one] { $count } bloc
   *[other] { $count } blocs
}
tiles-points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
tiles-far-left = Couloir de gauche
tiles-middle-left = Couloir central gauche
tiles-middle-right = Couloir central droit
tiles-far-right = Couloir de droite
tiles-lesson = Apprendre les couloirs
tiles-by-ear = Quatre couloirs descendent l’écran, avec des notes qui montent de gauche à droite. Une note annonce chaque bloc : touche son couloir n’importe où. Laisse un court instant entre deux appuis. La vitesse Lente te laisse le plus de temps.
tiles-begin-by-ear = { $place } : touche-le pour commencer.
tiles-ready = Touche le bloc du bas pour commencer
tiles-song-ready = Touche chaque bloc sur la ligne
tiles-start = Départ
tiles-touch-to-start = Touche pour lancer
tiles-skip = Passer l’intro
tiles-combo = Combo ×{ $count }
tiles-gain = +{ $count }
tiles-to-go = Encore { $count }
tiles-on-pace = À égalité
tiles-rows-a-second = { $speed } lignes/s
tiles-lap = Tour { $lap } · { $percent } %
tiles-perfect = Parfait
tiles-great = Super
tiles-good = Bien
tiles-times = ×{ $count }
tiles-pauses-left = Pauses restantes : { $count }. Au-delà, ni record ni nouvelles étoiles.
tiles-race-pauses-left = Pauses restantes : { $count }. Chacune que tu prends coûte { $time }. Au-delà, ni record ni nouvelles étoiles.
tiles-endless-pauses-left = Pauses restantes : { $count }. Chacune que tu prends coûte { $time } de points. Au-delà, ni record ni nouvelles étoiles.
tiles-no-points = Pas encore de points
tiles-too-many-pauses = Trop de pauses : ni record ni nouvelles étoiles
tiles-mistakes = { $count ->
    [one] { $count } erreur
   *[other] { $count } erreurs
}
tiles-part-done = { $done } sur { $all }
tiles-tapped-blank = Tu as touché une case vide
tiles-missed-block = Un bloc t’a échappé
tiles-all-tapped = Tu as touché tous les blocs
tiles-time-up = Temps écoulé
tiles-song-played = Tu as joué tout le morceau
tiles-encore-played = Tu as joué les trois tours
tiles-third-star-needs = Joue { $percent } % en rythme pour trois étoiles
tiles-pauses-cost = Les pauses t’ont coûté { $time }
tiles-practice-over = Fin de l’entraînement
tiles-in-time = { $count } % en rythme
tiles-so-many-in-time = { $count } sur { $all } en rythme
tiles-of-the-song = { $count } % du morceau
tiles-early = Tôt
tiles-on-the-beat = Parfait
tiles-late = Tard
tiles-practised = { $count ->
    [one] Tu as fini avec { $count } erreur
   *[other] Tu as fini avec { $count } erreurs
}
tiles-tap-rate = touches / s
tiles-best-combo = combo max
tiles-points-label = { $count ->
    [one] point
   *[other] points
}
tiles-blocks-label = { $count ->
    [one] bloc
   *[other] blocs
}
tiles-plain = Uni
tiles-keys = Touches de piano
tiles-notes = Croches
tiles-gems = Gemmes
tiles-score-goal = { $count ->
    [one] Marque { $count } point
   *[other] Marque { $count } points
}
tiles-blocks-goal = { $count ->
    [one] Touche { $count } bloc
   *[other] Touche { $count } blocs
}
tiles-combo-goal = Fais un combo de { $count }
tiles-in-a-row = { $count } d’affilée
tiles-holds-goal = { $count ->
    [one] Tiens { $count } bloc long
   *[other] Tiens { $count } blocs longs
}
tiles-holds-amount = { $count ->
    [one] { $count } tenue
   *[other] { $count } tenues
}
tiles-doubles-goal = { $count ->
    [one] Touche { $count } paire
   *[other] Touche { $count } paires
}
tiles-doubles-amount = { $count ->
    [one] { $count } paire
   *[other] { $count } paires
}
tiles-perfects-goal = { $count ->
    [one] Réussis { $count } Parfait
   *[other] Réussis { $count } Parfaits
}
tiles-perfects = { $count ->
    [one] { $count } Parfait
   *[other] { $count } Parfaits
}
tiles-accuracy-goal = Joue { $count } % du morceau en rythme
tiles-stars-goal = { $count ->
    [one] Gagne { $count } étoile
   *[other] Gagne { $count } étoiles
}
tiles-stars = { $count ->
    [one] { $count } étoile
   *[other] { $count } étoiles
}
tiles-crowns-goal = { $count ->
    [one] Gagne { $count } couronne
   *[other] Gagne { $count } couronnes
}
tiles-crowns = { $count ->
    [one] { $count } couronne
   *[other] { $count } couronnes
}
tiles-seconds-goal = { $count ->
    [one] Tiens { $count } seconde
   *[other] Tiens { $count } secondes
}
tiles-seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
}
tiles-pace-goal = { $count ->
    [one] Finis à { $count } touche par minute
   *[other] Finis à { $count } touches par minute
}
tiles-pace = { $count ->
    [one] { $count } touche par minute
   *[other] { $count } touches par minute
}

## Simon Says

simon-title = Simon
simon-tagline = Répète la séquence
simon-classic = Classique
simon-classic-how = Regarde les touches, puis répète-les.
simon-reverse = À l’envers
simon-reverse-how = Regarde, puis répète à l’envers.
simon-newest = La dernière
simon-newest-how = Vois la nouvelle, puis répète tout.
simon-pass = À deux
simon-pass-how = Chacun répète et ajoute une touche.
simon-goal = Objectif
simon-no-goal = Aucun
    .summary = Sans objectif
simon-goal-8 = 8
    .summary = Objectif 8
simon-goal-14 = 14
    .summary = Objectif 14
simon-goal-20 = 20
    .summary = Objectif 20
simon-goal-31 = 31
    .summary = Objectif 31
simon-limit = Temps par touche
simon-no-limit = Illimité
    .summary = Temps illimité
simon-limit-3 = 3 s
    .summary = 3 s par touche
simon-level = Niveau { $count }
simon-level-in-sentence = niveau { $count }
simon-levels = { $count ->
    [one] { $count } niveau
   *[other] { $count } niveaux
}
simon-best = Record : { $best }
simon-goal-of = Objectif : { $goal }
simon-circle = Cercle
simon-triangle = Triangle
simon-square = Carré
simon-diamond = Losange
simon-top-left = En haut à gauche, cercle
simon-top-right = En haut à droite, triangle
simon-bottom-left = En bas à gauche, carré
simon-bottom-right = En bas à droite, losange
simon-lesson = Apprendre les touches
simon-by-ear = Quatre touches forment un carré en bas de l’écran, chacune avec sa note. Écoute, puis après le carillon, appuie dessus dans l’ordre. Un seul appui suffit ; laisse un court instant entre deux appuis. Dans le mode À deux, un carillon montant t’invite à ajouter une touche.
simon-begin-by-ear = Touche le milieu de l’écran pour commencer.
simon-ready = Touche pour jouer
simon-watch = Regarde
simon-your-turn = À toi
simon-your-turn-backwards = À toi, à l’envers
simon-player-watch = Joueur { $player }, regarde
simon-player-repeat = Joueur { $player }, à toi
simon-pass-to = Passe au joueur { $player }
simon-begin-when-ready = { $count ->
    [one] Répète la touche quand tu veux
   *[other] Répète les { $count } touches quand tu veux
}
simon-added = Nouvelle
simon-player-add = Joueur { $player }, ajoute
simon-player-wins = Le joueur { $player } gagne
simon-wrong-pad = Mauvaise touche
simon-too-slow = Trop lent
simon-won = Gagné !
simon-circle-due = c’était le cercle
simon-triangle-due = c’était le triangle
simon-square-due = c’était le carré
simon-diamond-due = c’était le losange
simon-none-added = aucune touche ajoutée
simon-reason = { $ending } : { $due }
simon-goal-reached = Objectif atteint
simon-help = Revoir la séquence
simon-helped = Pas de record : tu as revu la séquence
simon-presses = { $count ->
    [one] touche
   *[other] touches
}
simon-pace = par touche
simon-played = de jeu
simon-lamps = Lampes
simon-level-goal = Réussis le niveau { $count }

## Pac-Man

pacman-title = Pac-Man
pacman-tagline = Glisse pour tourner
pacman-original = Original
pacman-original-how-to = Glisse, mange toutes les gommes et évite les fantômes.
pacman-arcade = Arcade
pacman-arcade-how-to = Enchaîne les labyrinthes, les fantômes à tes trousses.
pacman-rush = Sprint
pacman-rush-how-to = Vide un côté, puis mange son fruit. Tu as 3 minutes.
pacman-endless = Sans fin
pacman-endless-how-to = Vide des labyrinthes inédits et choisis tes pouvoirs.
pacman-speed = Vitesse
pacman-dpad = Croix directionnelle
pacman-normal = Normale
    .summary = Vitesse normale
pacman-relaxed = Tranquille
    .summary = Vitesse tranquille
pacman-gentle = Douce
    .summary = Fantômes doux
pacman-dpad-off = Non
    .summary = Sans croix
pacman-dpad-left = Gauche
    .summary = Croix à gauche
pacman-dpad-right = Droite
    .summary = Croix à droite
pacman-up = Haut
pacman-left = Gauche
pacman-down = Bas
pacman-right = Droite
pacman-swipe-to-start = Glisse pour jouer
pacman-press-to-start = Appuie pour jouer
pacman-swipe-anywhere = Glisse n’importe où
pacman-get-ready = Attention
pacman-level = Niveau { $count }
pacman-chain = Chaîne ×{ $count }
pacman-gain = +{ $count }
pacman-last-life = Dernière vie
pacman-time-up = Temps écoulé
pacman-to-go = Encore { $count }
pacman-points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
pacman-game-over = Perdu
pacman-you-win = Gagné
pacman-cleared = Tu as mangé toutes les gommes
pacman-lasted = Tu as tenu les trois minutes
pacman-caught = { $count ->
    [one] Attrapé à { $count } gomme de la fin
   *[other] Attrapé à { $count } gommes de la fin
}
pacman-caught-by = Attrapé par { $ghost } au niveau { $level }
pacman-caught-by-with-time = Attrapé par { $ghost } à { $time } de la fin
pacman-caught-as-pellet-ended = Attrapé juste après l’effet de la super-gomme
pacman-caught-by-revived = Attrapé par un fantôme tout juste sorti
pacman-the-chaser = le Traqueur
pacman-the-ambusher = le Piégeur
pacman-the-flanker = le Rusé
pacman-the-drifter = le Flâneur
pacman-chaser = Traqueur
pacman-chaser-habit = te suit
pacman-ambusher = Piégeur
pacman-ambusher-habit = te devance
pacman-flanker = Rusé
pacman-flanker-habit = contourne
pacman-drifter = Flâneur
pacman-drifter-habit = reste loin
pacman-choose = Choisis un pouvoir
pacman-feast = Festin
pacman-feast-line = Les super-gommes durent deux fois plus
pacman-magnet = Aimant
pacman-magnet-line = Tu attires les gommes proches
pacman-shield = Bouclier
pacman-shield-line = Arrête un fantôme par labyrinthe
pacman-gate = Barrière
pacman-gate-line = Le tunnel n’est ouvert qu’à toi
pacman-dash = Turbo
pacman-dash-line = Tu vas plus vite
pacman-frost = Givre
pacman-frost-line = Tes poursuivants ralentissent près de toi
pacman-bounty = Prime
pacman-bounty-line = Les fantômes valent le triple
pacman-gold = Or
pacman-gold-line = Les gommes valent le double
pacman-harvest = Récolte
pacman-harvest-line = Le fruit reste et sert de super-gomme
pacman-lock = Cadenas
pacman-lock-line = Les fantômes sortent plus tard
pacman-dots-stat = { $count ->
    [one] gomme
   *[other] gommes
}
pacman-ghosts-stat = { $count ->
    [one] fantôme
   *[other] fantômes
}
pacman-time-stat = temps
pacman-chain-stat = chaîne max
pacman-lives = { $count ->
    [one] { $count } vie restante
   *[other] { $count } vies restantes
}
pacman-neon = Néon
pacman-hedge = Haie
pacman-ember = Braise
pacman-score-goal = { $count ->
    [one] Marque { $count } point
   *[other] Marque { $count } points
}
pacman-dots-goal = { $count ->
    [one] Mange { $count } gomme
   *[other] Mange { $count } gommes
}
pacman-dots = { $count ->
    [one] { $count } gomme
   *[other] { $count } gommes
}
pacman-ghosts-goal = { $count ->
    [one] Mange { $count } fantôme
   *[other] Mange { $count } fantômes
}
pacman-ghosts = { $count ->
    [one] { $count } fantôme
   *[other] { $count } fantômes
}
pacman-fruit-goal = { $count ->
    [one] Mange { $count } fruit
   *[other] Mange { $count } fruits
}
pacman-fruit = { $count ->
    [one] { $count } fruit
   *[other] { $count } fruits
}
pacman-early-turns-goal = { $count ->
    [one] Glisse avant { $count } virage
   *[other] Glisse avant { $count } virages
}
pacman-early-turns = { $count ->
    [one] { $count } virage anticipé
   *[other] { $count } virages anticipés
}
pacman-reversals-goal = { $count ->
    [one] Fais { $count } demi-tour
   *[other] Fais { $count } demi-tours
}
pacman-reversals = { $count ->
    [one] { $count } demi-tour
   *[other] { $count } demi-tours
}
pacman-seconds-goal = { $count ->
    [one] Tiens { $count } seconde
   *[other] Tiens { $count } secondes
}
pacman-seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
}
pacman-level-goal = Atteins le niveau { $count }
pacman-level-reached = niveau { $count }
pacman-chain-goal = { $count ->
    [one] Enchaîne { $count } gomme
   *[other] Enchaîne { $count } gommes
}
pacman-chain-length = une chaîne de { $count }

## Songs that have a usual name in this language

song-title-air = Air sur la corde de sol
song-title-auld-lang-syne = Ce n’est qu’un au revoir
song-title-blue-danube = Le Beau Danube bleu
song-title-brahms-waltz = Valse en la bémol
song-title-canon-in-d = Canon en ré
song-title-cello-prelude = Suite pour violoncelle nº 1
song-title-fifth-symphony = Cinquième Symphonie
song-title-fur-elise = La Lettre à Élise
song-title-gymnopedie = Gymnopédie nº 1
song-title-irish-washerwoman = La Lavandière irlandaise
song-title-jasmine-flower = Fleur de jasmin
song-title-jingle-bells = Vive le vent
song-title-little-night-music = Une petite musique de nuit
song-title-lullaby = Berceuse
song-title-minuet-in-g = Menuet en sol
song-title-moonlight = Sonate au clair de lune
song-title-mountain-king = Dans l’antre du roi de la montagne
song-title-new-world = Largo du Nouveau Monde
song-title-nocturne = Nocturne en mi bémol
song-title-ode-to-joy = Ode à la joie
song-title-old-french-song = Vieille chanson française
song-title-prelude-in-c = Prélude en do
song-title-silent-night = Douce nuit
song-title-sonata-facile = Sonate facile
song-title-spanish-romance = Jeux interdits
song-title-spring = Le Printemps
song-title-toreador = Prélude de Carmen
song-title-traumerei = Rêverie
song-title-turkish-march = Marche turque
song-title-twinkle = Ah ! vous dirai-je, maman

## Composers

composer-mason-after-handel = Mason, d’après Haendel
composer-tchaikovsky = Tchaïkovski
composer-traditional = Traditionnel
composer-traditional-china = Traditionnel, Chine
composer-traditional-england = Traditionnel, Angleterre
composer-traditional-ireland = Traditionnel, Irlande
composer-traditional-japan = Traditionnel, Japon
composer-traditional-scotland = Traditionnel, Écosse
composer-traditional-spain = Traditionnel, Espagne
composer-traditional-united-states = Traditionnel, États-Unis
composer-traditional-wales = Traditionnel, pays de Galles

## The parts of a MIDI file

midi-part = Voix
midi-electric-piano = Piano électrique
midi-harpsichord = Clavecin
midi-celesta = Célesta
midi-music-box = Boîte à musique
midi-bells = Cloches
midi-dulcimer = Tympanon
midi-organ = Orgue
midi-accordion = Accordéon
midi-guitar = Guitare
midi-electric-guitar = Guitare électrique
midi-bass = Basse
midi-violin = Violon
midi-viola = Alto
midi-cello = Violoncelle
midi-double-bass = Contrebasse
midi-strings = Cordes
midi-harp = Harpe
midi-timpani = Timbales
midi-choir = Chœur
midi-orchestra = Orchestre
midi-trumpet = Trompette
midi-horn = Cor
midi-brass = Cuivres
midi-oboe = Hautbois
midi-english-horn = Cor anglais
midi-bassoon = Basson
midi-clarinet = Clarinette
midi-flute = Flûte
midi-recorder = Flûte à bec
midi-pipes = Flûte de Pan
midi-whistle = Sifflet
midi-synth-lead = Synthé solo
midi-synth-pad = Nappe de synthé
midi-synth = Synthé
midi-bagpipes = Cornemuse
midi-fiddle = Violon folk
midi-steel-drums = Steel-drums
midi-percussion = Percussions
midi-effects = Effets

## The browser

browser-downloaded = La sauvegarde a été envoyée aux téléchargements du navigateur.
browser-not-shared = La sauvegarde n’a pas pu être partagée. Réessaie.
browser-ready-to-share = La sauvegarde est prête. Touche l’écran pour la partager.
browser-no-sound = Ce navigateur n’a pas pu lancer le son. Un iPhone ou un iPad demande iOS 16.4 ou plus récent.
browser-started-empty = Les scores du navigateur n’arrivent pas ici tout seuls. Pour les transférer, ouvre le jeu dans le navigateur, va dans { $settings } et choisis « { $export } ». Puis restaure la sauvegarde ici.
page-stopped = Thumbcade s’est arrêté.
page-needs = Il lui faut un navigateur avec WebGL et WebAssembly. Un iPhone ou un iPad demande iOS 16.4 ou plus récent.
page-retry = Réessayer
