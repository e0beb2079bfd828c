### Spanish, model-made. docs/languages.md says how to correct it.

language-name = Español

## Numbers, dates and lists

seconds = { $seconds } s
date = { $day } { $month } { $year }
month-of-year = { $month } de { $year }
months = Enero, Febrero, Marzo, Abril, Mayo, Junio, Julio, Agosto, Septiembre, Octubre, Noviembre, Diciembre
short-months = ene, feb, mar, abr, may, jun, jul, ago, sept, oct, nov, dic
weekdays = L, M, X, J, V, S, D
list-comma = { $others }, { $next }
sentences = { $first } { $second }

## Everywhere

theme-mono = Sobrio
theme-colorful = Colorido
theme-night = Noche
back = Atrás
dismiss = Cerrar
cancel = Cancelar
done = Listo
share = Compartir
play = Jugar
working = Procesando el archivo…
best = Récord: { $best }
no-best = Aún sin récord
no-best-here = Sin récord con estos ajustes
best-by-song = Cada canción tiene su récord
sound-is-off = El sonido está desactivado

## Home

continue = Continuar
daily = Diario
challenge = Reto
scores = Récords
settings = Ajustes

## Setup and songs

mode = Modo
song = Canción
songs = Canciones
shuffle = Aleatoria
shuffle-detail = Una canción distinta en cada partida
search = Buscar
filter-all = Todo
filter-mine = Mías
liked = Favoritas
filter-unplayed = Nuevas
no-song-found = Ninguna canción coincide.
import-song = Importar canciones
your-songs = Tus canciones
unnamed-song = Canción importada
deleted-song = Canción eliminada
delete = Eliminar
delete-song = ¿Eliminar esta canción?
delete-song-detail = «{ $title }» saldrá de la lista. Sus récords se conservan.
runs-end = { $count ->
    [one] Su partida pausada terminará donde está.
   *[other] Sus { $count } partidas pausadas terminarán donde están.
}
imported = Importada
imported-count = Importadas: { $count }
not-imported-count = Sin importar: { $count }
had-already = Ya la tenías.
chart-by = Mapa de { $author }
edit-song = Editar
rename = Cambiar el nombre
save = Guardar
tune = La parte que tocas tú
tune-found = La melodía que encontró Thumbcade
hear-part = Escuchar esta parte
part-number = Parte { $number }
practice = La práctica no marca récords
practise = Practicar
practise-where = Practica donde falló
from-to = De { $from } a { $to }
slips-marked = La canción, con marcas donde falló
red-marks = Las marcas rojas indican dónde falló
start-earlier = Empezar antes
start-later = Empezar después
end-earlier = Terminar antes
end-later = Terminar después
speed = Velocidad
wait-for-me = Espérame
wait-detail = El tablero se detiene en cada bloque
loop = Repetir
tries-in-time = Últimos intentos, a tiempo

## Play

pause = Pausar
paused = En pausa
score = Puntuación: { $score }
resume = Reanudar
restart = Reiniciar
restart-detail = Termina esta partida y empieza otra
exit = Salir
exit-detail = Guarda la partida para después
help-detail = Esta partida no marcará récord
end-run = Terminar la partida
end-detail = Para aquí y muestra el resultado
end-run-question = ¿Terminar la partida?
end-run-detail = Termina donde está y conserva su puntuación.
end-race-detail = Termina donde está. Solo una carrera completa tiene tiempo.
end-stage-detail = Se detiene donde está y conserva sus estrellas.
end-unranked-detail = Se detiene donde está y no marca récord.
end-practice-detail = Termina donde está. La práctica no marca récords.
end = Terminar
paused-runs = Partidas pausadas
no-paused-runs = No hay partidas pausadas de este juego.
played-for = { $time } de juego
get-ready = Prepárate
hearts = Corazones restantes: { $count }
beat = Meta: { $target }
ahead-of-best = { $margin } sobre tu récord
behind-best = { $margin } bajo tu récord
level-with-best = A la par con tu récord
ahead = { $margin } de ventaja
behind = { $margin } por detrás
neck-and-neck = A la par
to-pass = A superar: { $level }
to-match = A igualar: { $level }
against = Contra { $name }

## Results

won = ¡Lo lograste!
lost = Fin del juego
ended = Partida terminada
ended-reason = La terminaste tú
practice-over = Fin de la práctica
finish-for-record = Termínala para marcar un tiempo
score-for-record = Puntúa para marcar un récord
crowns = { $count ->
    [one] { $count } corona
   *[other] { $count } coronas
}
new-best = Nuevo récord
no-slip = Sin fallos
all-perfect = Todo perfecto
first-record = Tu primer récord aquí
equals-best = Igualas tu récord
faster = { $margin } más rápido que antes
better = { $margin } más que antes
short-of-best = A { $margin } de tu récord: { $best }
you-win = ¡Ganas tú!
friend-wins = Gana tu rival
named-wins = Gana { $name }
best-wins = Gana tu récord
a-draw = Empate
by-margin = por { $margin }
same-result = Mismo resultado
not-finished = No llegaste al final
you = Tú
friend = Rival
led-until = Ibas delante hasta { $time }
behind-until = Ibas detrás hasta { $time }
never-led = Nunca fuiste delante
never-behind = Nunca fuiste detrás
rematch = Revancha
send-back = Responder
stars = { $count ->
    [one] { $count } estrella
   *[other] { $count } estrellas
}
last-runs = { $count ->
    [one] Última partida
   *[other] Últimas { $count }
}
why = ¿Por qué perdí?
show-sequence = Ver la secuencia
sequence = La secuencia
watch-again = Ver de nuevo
watch-best = Ver tu récord
watch-friend = Ver la partida de tu rival
your-best = Tu récord
friends-run = Partida de tu rival
race-it = Competir
seek-back = 5 segundos atrás
seek-on = 5 segundos adelante
run-unplayable = Esa partida ya no se puede reproducir. Su puntuación se conserva.
again = Repetir
play-todays = Jugar la de hoy
next-song = Siguiente canción
next-named = Siguiente: { $title }
play-again = Jugar de nuevo
share-score = { $result } en { $app } ({ $run }). ¿Puedes superarlo? { $code }
share-time = { $result } en { $app } ({ $run }). ¿Puedes ir más rápido? { $code }
share-answer = { $result } frente a tu marca de { $theirs } en { $app } ({ $run }). Te toca: { $code }
share-stage = { $result } en { $app } ({ $run }). Prueba la misma partida: { $code }
picture-beat = ¿Puedes superarlo? Usa este código de reto:
picture-faster = ¿Puedes ir más rápido? Escribe este código:
picture-try = Juega la misma partida con este código de reto:
share-run = Prueba esta partida de { $app } ({ $run }): { $code }

## The journey

journey = Viaje
map = Mapa
chapter = Capítulo { $number }
chapter-first-steps = Primeros pasos
chapter-new-tricks = Nuevos trucos
chapter-both-thumbs = A dos pulgares
chapter-finding-the-beat = Con ritmo
chapter-picking-up-speed = Más deprisa
chapter-long-haul = Larga distancia
chapter-full-speed = A toda velocidad
chapter-mastery = Maestría
stage-number = Etapa { $number }
not-reached = Aún sin alcanzar
count-of = { $count } / { $mark }
stage-cleared = ¡Etapa superada!
stage-missed = Esta vez no
journey-done = ¡Viaje completado!
stars-of = Estrellas: { $count } de { $all }
stars-are-waiting = Las demás estrellas te esperan en el mapa.
goal-reached = Alcanzaste la meta
goal-is = Meta: { $goal }
next-star = Siguiente estrella: { $amount }
eased-star = La versión fácil da una estrella
all-stars = Tienes todas las estrellas
try-easier = Probar más fácil
easier = Más fácil
skip-stage = Saltar la etapa
look = Estilo
look-needs = { $count ->
    [one] Gana { $count } estrella en el viaje
   *[other] Gana { $count } estrellas en el viaje
}
new-look = Nuevo estilo: { $look }
new-look-detail = Toca para usarlo en { $game }
lesson-tap = Toca el bloque más bajo y luego el siguiente. Cada uno es una nota.
lesson-repeat = Mira cómo se encienden los botones y púlsalos en el mismo orden.
lesson-swipe = Desliza donde quieras para girar. Aléjate de los fantasmas.
lesson-line = Toca cada bloque cuando su base llegue a la línea.
lesson-turn-back = Desliza al lado contrario para dar media vuelta al instante.
lesson-two-thumbs = Algunos bloques vienen en pares. Usa un pulgar para cada uno.
lesson-hold = Mantén el pulgar en un bloque largo hasta que se llene.
lesson-turn-early = Desliza antes de una esquina y girarás al llegar.
lesson-reverse = Pulsa los botones al revés, empezando por el último.
lesson-eat-ghosts = Come una píldora y por un momento podrás comer fantasmas.
lesson-combo = Toca sin parar y tu combo crecerá.
lesson-newest = Solo se ve el botón nuevo. Púlsalos todos desde el principio.
lesson-rush = Vacía un lado del laberinto y aparecerá una fruta.
lesson-hunters = Cada uno de los cuatro fantasmas caza a su manera.
lesson-whole-tune = Ahora tocas tú todas las notas de la melodía.
lesson-limit = Tienes tres segundos para cada toque.
lesson-chain = Come bolita tras bolita sin parar y acelerarás.
lesson-perfect = Un toque justo en la línea es un Perfecto.
lesson-chords = En Experto, los acordes piden los dos pulgares a la vez.

## Scores

runs = { $count ->
    [one] partida
   *[other] partidas
}
wins = completas
time-played = de juego
top-ten = Las diez mejores
place = { $place }.º  ·  { $date }
no-scores = Termina una partida y verás aquí su puntuación.
no-ranked-run = Las etapas dan estrellas en el viaje. Juega desde el inicio para marcar un récord.
boards = Modos jugados
other-rules = Reglas anteriores
by-ear = De oído

## Daily

streak = racha
longest-streak = mejor racha
days-played = { $count ->
    [one] día jugado
   *[other] días jugados
}
today = Hoy: las mismas partidas para todos
missed-yesterday = Ayer: aún puedes salvar tu racha
yesterday = Ayer: sigue en pausa
played = Jugada
todays-run = Partida de hoy
streak-rule = Un día con medalla cuenta para tu racha
medals = Medallas
bronze = Bronce
    .summary = Medalla de bronce
silver = Plata
    .summary = Medalla de plata
gold = Oro
    .summary = Medalla de oro
no-medal = Sin medalla
next-medal = { $medal } con { $mark }
medal-with = { $medal }: { $detail }
calendar = Calendario
earlier-month = Mes anterior
later-month = Mes siguiente
days = { $count ->
    [one] { $count } día jugado
   *[other] { $count } días jugados
}

## Challenges

type-code = Escribir un código
type-another = Escribir otro código
type-challenge = Escribir un código de reto
paste = Pegar
erase = Borrar
code-hint = Escribe el código del mensaje que recibiste.
no-code = No hay ningún código de reto en el portapapeles. Copia antes el mensaje del reto.
message-without-code = Ese mensaje no contiene ningún código de reto.
mistyped-code = Ese código está mal escrito o incompleto. Revísalo letra por letra.
newer-code = Ese código es de una versión más reciente, con otras reglas. Actualiza la app para jugarlo.
earlier-code = Este código es de reglas anteriores. Se juega con las actuales.
chart-differs = El mapa de tu amigo es distinto del tuyo: no hay marca que batir.
song-missing = Ese reto usa una canción que no está en este teléfono. Importa antes el mismo archivo.
named-song-missing = Ese reto usa «{ $title }», que no está en este teléfono. Importa antes el mismo archivo.
run-cut = La partida llegó cortada: juegas solo contra su puntuación.
run-of-other-rules = La partida es de otras reglas: juegas solo contra su puntuación.
score-differs = La partida no coincide con la puntuación del código. Vale la partida.
message-too-long = Ese texto es demasiado largo para ser un reto. Copia solo el mensaje de tu rival.

## Settings

theme = Tema
theme-named = Tema: { $name }
automatic = Automático
automatic-detail = Seguir el modo oscuro del sistema
language = Idioma
language-detail = Usar el idioma del sistema
background = Fondo
background-plain = Liso
background-dots = Puntos
background-bubbles = Burbujas
background-ripples = Ondas
background-stars = Estrellas
picture = Imagen
pick-picture = Usar una imagen tuya
sound = Sonido
accompaniment = Acompañamiento
accompaniment-detail = Sigue tus toques en Teclas
volume = Volumen
percent = { $percent } %
megabytes = { $count } MB
instrument = Instrumento
pick-sound = Usar un sonido tuyo
compatibility = Sonido compatible
compatibility-detail = Pruébalo si oyes chasquidos
timing = Sincronía
output-speaker = Altavoz
output-wired = Auriculares con cable
output-bluetooth = Sonido inalámbrico
timing-tap = Toca con los clics
timing-hint = Cierra los ojos si te ayuda
timing-needs-sound = Tienes que oír los clics
timing-turn-on = Activarlo
timing-early = Pronto
timing-on-click = Con el clic
timing-late = Tarde
timing-so-far = Unos { $ms } ms por ahora
timing-delay = Retraso del sonido: { $ms } ms
timing-effect = Cada salida guarda su sincronía
timing-use = Usar esta
timing-too-few = Muy pocos toques
timing-scattered = Toques muy irregulares
timing-interrupted = Los clics se interrumpieron
timing-offset-late = Los toques cuentan { $ms } ms antes
timing-offset-early = Los toques cuentan { $ms } ms después
remove = Quitar
remove-picture = Quitar tu imagen
remove-picture-question = ¿Quitar tu imagen?
remove-sound = Quitar tu sonido
remove-sound-question = ¿Quitar tu sonido?
remove-detail = La app borra su copia. Tu original queda intacto.
feel = Sensaciones
vibration = Vibración
rivals = Rivales
show-rival = Mostrar al rival
rival-detail = Tu mejor partida, o la de tu rival, corre junto a la tuya
own-name = Tu nombre
own-name-detail = Añádelo a los retos que compartes
reduce-motion = Reducir movimiento
reduced-by-system = El sistema también lo pide
your-data = Tus datos
export = Crear copia de seguridad
export-detail = Récords, canciones, ajustes y partidas pausadas
import = Restaurar una copia
reset = Borrar
reset-game = Borrar récords de { $game }
reset-all = Borrar todos los récords
reset-game-question = ¿Borrar los récords de { $game }?
reset-all-question = ¿Borrar todos los récords?
reset-game-detail = Se borran sus récords y totales, y solo una copia de seguridad puede recuperarlos. Tu racha y tu viaje se conservan.
reset-all-detail = Se borran los récords, los totales, tu viaje y tu racha. Solo una copia de seguridad puede recuperarlos.
reset-paused-stages = También se borran las etapas pausadas.
about = Acerca de
version = Versión { $version }
about-text = Tres juegos para dos pulgares. Sin anuncios, sin cuenta, sin conexión.
trademarks = Pac-Man y Simon son marcas de sus propietarios, que no tienen relación con esta app.
licence = Licencia
libraries = Hecho con
libraries-text = La fuente es Noto Sans, © 2012 Google Inc. Cada biblioteca de la lista se usa sin cambios, y su código está publicado en el crate de Rust del mismo nombre. Toca una para ver su licencia.
privacy = Privacidad
privacy-text = Thumbcade no recopila nada ni rastrea a nadie. Nada sale de este dispositivo, salvo que lo compartas, hagas una copia de seguridad o la haga el propio dispositivo.

## Screen readers

reader-turn-on = Activar el modo para lectores de pantalla
reader-page = Página { $page } de { $pages }
reader-sentences = { $first }. { $second }
needs-sight = Requiere visión
game-needs-sight = Este juego no se puede jugar sin ver.
mode-needs-sight = Este modo no se puede jugar sin ver. Estos se pueden jugar de oído: { $modes }.
run-needs-sight = Esta partida no se puede jugar sin ver. Vuelve atrás para pausarla y salir.
begin-in-silence = El sonido está desactivado. Pausa para activarlo.
lesson-hint = Toca la pantalla en cada uno de los cuatro sitios para oír su tono y su nombre.
button-for = { $action }: { $name }
chart-spoken = Mejor: { $best }, peor: { $worst }. De más reciente a más antigua: { $runs }
histogram-spoken = Toques adelantados: { $early }. A tempo: { $good }. Atrasados: { $late }.
retime-late = Tocas { $ms } ms tarde
retime-early = Tocas { $ms } ms pronto
retime-cause = Las canciones pueden compensarlo
retime-done = Las canciones ya lo compensan
retime = Ajustar
calendar-spoken = Días jugados, { $days }: { $dates }
streak-spoken = Racha: { $days }
daily-done = Ya jugaste todas las partidas de hoy
nothing-typed = No hay nada escrito

## Device check

check = Prueba del equipo
check-text = Toca la pantalla durante diez segundos, con una melodía si el sonido está activado. Luego la app muestra cómo maneja este dispositivo el sonido, los fotogramas y los toques. Puedes compartirlo con quien te pidió la prueba.
check-start = Empezar
check-again = Repetir
check-tap = Sigue tocando aquí
check-interrupted = La prueba se interrumpió y no tiene resultados. Empieza de nuevo y no salgas de la app.
check-limits = Estos son los tiempos que la app puede ver. La pantalla y el altavoz añaden sus propios retardos.
check-unknown = Aquí no se mide
check-path = Salida de sonido
check-no-sound = Ninguna abierta
check-burst = Bloque de audio
check-burst-value = { $ms } ms ({ $frames } a { $rate } Hz)
check-underruns = Cortes de audio
check-refresh = Frecuencia de refresco
check-hertz = { $rate } Hz
check-frames = Tiempo por fotograma
check-spread = Mediana { $median } ms, peor { $worst } ms
check-ms = { $ms } ms
check-output = Salida de sonido
check-sound-delay = Retraso de sonido indicado
check-screen-delay = Retraso de pantalla compensado
check-late = Fotogramas tardíos
check-late-value = { $late } de { $all }
check-touch = Del toque a la app
check-answer = Del toque al siguiente fotograma
check-no-taps = No tocaste
check-window = Ventana
check-window-value = { $width } × { $height } dp, densidad { $density }
check-insets = Márgenes
check-insets-value = Arriba { $top }, derecha { $right }, abajo { $bottom }, izquierda { $left } dp

## Notices

scores-reset = Se borraron los récords.
song-imported = «{ $title }» es ahora tu canción.
notes-lost = El archivo está dañado y se perdieron algunas notas.
charts-left-out = Mapas omitidos por no ser de cuatro carriles: { $count }.
charted-by-the-app = La app le creó sus propios mapas.
chords-thinned = Los acordes se redujeron a dos bloques, para dos pulgares.
song-known = Ya tienes esa canción, como «{ $title }». Queda seleccionada.
song-lost = No se pudo leer la canción «{ $title }» en este teléfono. Impórtala de nuevo.
choose-file = Elegir el archivo
too-many-songs = Hay sitio para { $count } canciones importadas. Elimina una primero.
sound-imported = Teclas usa ahora tu sonido.
sound-lost = Tu sonido ya no está en este teléfono. Puedes elegirlo de nuevo en Ajustes.
picture-lost = Tu imagen ya no está en este teléfono. Puedes elegirla de nuevo en Ajustes.
picture-and-sound-lost = Tu imagen y tu sonido ya no están en este teléfono. Puedes elegirlos de nuevo en Ajustes.
exported = Copia de seguridad guardada.
backup-lacks = Tiene todas las puntuaciones, pero le faltan estos archivos: { $list }.
restored = Copia restaurada. Añadido: { $list }.
list-and = { $others } y { $last }
runs-came = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
records-came = récords
songs-came = { $count ->
    [one] { $count } canción
   *[other] { $count } canciones
}
paused-came = { $count ->
    [one] { $count } partida pausada
   *[other] { $count } partidas pausadas
}
settings-came = tus ajustes
nothing-came = Esa copia no tiene partidas ni canciones que añadir a este teléfono.
settings-restored = Ya se usan los ajustes de la copia.
songs-left-out = { $count ->
    [one] No cupo { $count } canción.
   *[other] No cupieron { $count } canciones.
}
paused-left-out = Caben { $limit } partidas pausadas. Quedan en la copia: { $count }.
paused-finished = Partidas pausadas que ya estaban terminadas en la copia: { $count }.
use-settings-question = ¿Usar los ajustes de la copia?
use-settings-detail = Cambiaría esto: { $list }.
game-options = Opciones de juego
use-settings = Usarlos
keep-settings = Dejar los míos
not-a-song = Ese archivo no es una canción ni una copia de seguridad. Elige una grabación, como un MP3, un archivo MIDI o un mapa de osu! o StepMania.
not-a-backup = Ese archivo no es una copia de Thumbcade. No se cambió nada.
damaged-backup = Esa copia está dañada o incompleta. No se cambió nada.
newer-backup = Esa copia es de una versión más reciente. Actualiza la app para restaurarla.
file-timed-out = El archivo tardó más de dos minutos y la app dejó de esperar.
cannot-read = No se pudo leer el archivo: { $cause }.
cannot-write = No se pudo escribir el archivo: { $cause }.
cannot-save = No se pudieron guardar tus últimos cambios: { $cause }. La app sigue intentándolo.
cannot-keep = No se pudo guardar «{ $name }»: { $cause }. Tus puntuaciones están guardadas y la app sigue intentándolo.
storage-silent = El almacenamiento del teléfono no responde.
save-recovered = Tus datos estaban dañados, así que se usa su última copia buena.
save-lost = Tus datos estaban dañados y no había una copia buena. Se guardaron aparte; puedes restaurar una copia en Ajustes.
save-newer = Tus datos son de una versión más reciente y quedan intactos. Actualiza la app para guardar récords nuevos.
save-unreadable = Tus datos no se pudieron leer y quedan intactos: { $cause }.
run-lost = No se pudo continuar la partida pausada. Tus récords están a salvo.
run-newer = Esa partida pausada es de una versión más reciente. Actualiza la app para continuarla.
run-moved = Esa partida siguió en otra ventana.
run-ended = Se terminó una partida pausada.
undo = Deshacer
copied = Copiado al portapapeles.
no-picker = No se pudo abrir el selector de archivos. En Linux necesita zenity o kdialog.
crashed = Thumbcade falló la última vez. Compartir el informe ayuda a arreglarlo.
from-photos = Fototeca
from-files = Archivos

## Why a file could not be read or written

cause-not-found = no existe el archivo o la carpeta
cause-denied = permiso denegado
cause-full = no queda espacio en el dispositivo
cause-folder = es una carpeta
cause-read-only = el almacenamiento es de solo lectura
cause-too-large = el archivo es demasiado grande
cause-other = { $cause }

## Instruments, and why a file was refused

instrument-piano = Piano de cola
instrument-electric = Piano eléctrico
instrument-music-box = Caja de música
instrument-chiptune = Chiptune
instrument-own = Tu sonido
file-empty = El archivo está vacío.
file-too-big = El archivo es demasiado grande: el límite es de { $limit } MB.
file-cut-off = El archivo está incompleto. Prueba a copiarlo de nuevo.
file-damaged = El archivo está dañado.
file-protected = El archivo está protegido contra copia: solo lo reproduce la app que lo vendió.
recording-too-long = La grabación es demasiado larga: el límite es de { $limit } minutos.
recording-too-short = La grabación es demasiado corta para jugar.
recording-silent = En la grabación no se oye nada.
recording-not-music = Suena a voz o a ruido. La app no encontró ritmo ni melodía donde poner bloques.
zip-too-many-files = El zip tiene demasiados archivos: el límite es de { $limit }.
zip-too-big = El zip ocupa demasiado al abrirlo: el límite para su tamaño es de { $limit } MB.
zip-password = El zip tiene contraseña. Descomprímelo antes.
zip-method = El zip usa una compresión poco común. Descomprímelo antes.
not-a-chart = Ese archivo no es un mapa de osu! ni de StepMania.
too-many-charts = La canción tiene demasiados mapas: el límite es de { $limit }.
too-many-tempos = El mapa tiene demasiados cambios de tempo: el límite es de { $limit }.
chart-needs-sound = Este mapa necesita su audio, «{ $name }». Elige los dos archivos a la vez.
chart-names-no-sound = Este mapa no indica su audio. Elígelo junto con un archivo de audio.
no-room-to-open = No queda memoria para abrir el archivo. Cierra la app del todo y vuelve a intentarlo.
not-midi = Eso no es un archivo MIDI. Elige un archivo .mid o .kar.
no-melody = El archivo no tiene melodía: solo tiene percusión, o ninguna nota.
song-too-long = La canción es demasiado larga: el límite es de { $limit } notas.
midi-too-many-notes = El archivo tiene demasiadas notas: el límite es { $limit }.
midi-too-rich = La canción es demasiado grande para guardarla: el límite es de { $limit } MB.
not-sound = La app no conoce ese tipo de archivo de sonido. Elige un WAV, MP3, Ogg Vorbis, Opus, FLAC, M4A, AIFF o CAF.
sound-browser = Este navegador no puede abrir ese archivo como sonido. Puede estar dañado. Prueba con un WAV o un MP3.
sound-rate = La frecuencia de muestreo es de { $rate } Hz. Debe estar entre { $low } y { $high } Hz.
sound-encoding = La codificación del sonido no es compatible. Guárdalo como WAV normal o MP3 y vuelve a intentarlo.
sound-silent = No se oye nada en los primeros { $seconds } segundos del archivo.
not-a-picture = Ese archivo no es una imagen JPEG, PNG o WebP.
picture-heic = Este dispositivo no puede abrir esa imagen HEIC. Guárdala antes como JPEG.
picture-undecodable = Este dispositivo no puede abrir ese archivo como imagen. Puede estar dañado.
picture-damaged = Esa imagen está dañada o incompleta.
picture-rare-jpeg = Es un tipo de JPEG poco común. Guárdalo de nuevo como uno normal.
picture-too-many-pixels = Esa imagen es demasiado grande. El límite es de { $limit } megapíxeles.
picture-too-long = Esa imagen es demasiado larga. El límite es de { $limit } píxeles por lado.

## Tiles

tiles-title = Teclas
tiles-tagline = Toca los bloques
tiles-classic = Clásico
tiles-classic-how = Toca rápido, empezando por abajo.
tiles-endless = Sin fin
tiles-endless-how = Toca los bloques mientras aceleran.
tiles-zen = Zen
tiles-zen-how = Toca todos los que puedas a tiempo.
tiles-song = Canción
tiles-song-how = Toca cada bloque al llegar a la línea.
tiles-encore = Bis
tiles-encore-how = Tres vueltas, cada una más rápida.
tiles-length = Bloques
tiles-blocks-25 = 25
    .summary = 25 bloques
tiles-blocks-50 = 50
    .summary = 50 bloques
tiles-blocks-100 = 100
    .summary = 100 bloques
tiles-time = Tiempo
tiles-seconds-15 = 15 s
    .summary = 15 segundos
tiles-seconds-30 = 30 s
    .summary = 30 segundos
tiles-seconds-60 = 60 s
    .summary = 60 segundos
tiles-level = Nivel
tiles-easy = Fácil
tiles-normal-level = Normal
tiles-expert = Experto
tiles-speed = Velocidad
tiles-slow = Lenta
    .summary = Velocidad lenta
tiles-normal = Normal
    .summary = Velocidad normal
tiles-fast = Rápida
    .summary = Velocidad rápida
tiles-tempo-75 = 75 %
    .summary = Velocidad 75 %
tiles-tempo-100 = 100 %
    .summary = Velocidad 100 %
tiles-tempo-120 = 120 %
    .summary = Velocidad 120 %
tiles-pattern = Patrón
tiles-random = Al azar
tiles-stairs = Escalera
tiles-zigzag = Zigzag
tiles-melody = Melodía
tiles-holds = Largos
tiles-doubles = Dobles
tiles-spacing = Separación
tiles-dense = Juntos
tiles-gaps = Huecos
    .summary = Con huecos
tiles-practice = Práctica
tiles-practice-off = No
    .summary = Sin práctica
tiles-practice-on = Sí
    .summary = Práctica
tiles-blocks = { $count ->
    [one] { $count } bloque
   *[other] { $count } bloques
}
tiles-points = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
}
tiles-far-left = Carril izquierdo
tiles-middle-left = Carril central izquierdo
tiles-middle-right = Carril central derecho
tiles-far-right = Carril derecho
tiles-lesson = Aprender los carriles
tiles-by-ear = Cuatro carriles bajan por la pantalla, con tonos que suben de izquierda a derecha. Un tono anuncia cada bloque: toca en cualquier punto de su carril. Deja una breve pausa entre toques. La velocidad Lenta te da más tiempo.
tiles-begin-by-ear = { $place }: tócalo para empezar.
tiles-ready = Toca el bloque más bajo para empezar
tiles-song-ready = Toca cada bloque al llegar a la línea
tiles-start = Inicio
tiles-touch-to-start = Toca para empezar
tiles-skip = Saltar la intro
tiles-combo = Combo ×{ $count }
tiles-gain = +{ $count }
tiles-to-go = { $count ->
    [one] Falta { $count }
   *[other] Faltan { $count }
}
tiles-on-pace = A la par
tiles-rows-a-second = { $speed } filas/s
tiles-lap = Vuelta { $lap } · { $percent } %
tiles-perfect = Perfecto
tiles-great = Genial
tiles-good = Bien
tiles-times = ×{ $count }
tiles-pauses-left = Pausas restantes: { $count }. Si te pasas, no habrá récord ni estrellas nuevas.
tiles-race-pauses-left = Pausas restantes: { $count }. Cada una que hagas cuesta { $time }. Si te pasas, no habrá récord ni estrellas nuevas.
tiles-endless-pauses-left = Pausas restantes: { $count }. Cada una que hagas cuesta { $time } de puntos. Si te pasas, no habrá récord ni estrellas nuevas.
tiles-no-points = Aún sin puntos
tiles-too-many-pauses = Demasiadas pausas: sin récord ni estrellas nuevas
tiles-mistakes = { $count ->
    [one] { $count } fallo
   *[other] { $count } fallos
}
tiles-part-done = { $done } de { $all }
tiles-tapped-blank = Tocaste un espacio vacío
tiles-missed-block = Se te escapó un bloque
tiles-all-tapped = Tocaste todos los bloques
tiles-time-up = Se acabó el tiempo
tiles-song-played = Tocaste la canción entera
tiles-encore-played = Tocaste las tres vueltas
tiles-third-star-needs = Toca el { $percent } % a tempo para tres estrellas
tiles-pauses-cost = Las pausas te costaron { $time }
tiles-practice-over = Fin de la práctica
tiles-in-time = { $count } % a tempo
tiles-so-many-in-time = { $count } de { $all } a tiempo
tiles-of-the-song = { $count } % de la canción
tiles-early = Pronto
tiles-on-the-beat = Perfecto
tiles-late = Tarde
tiles-practised = { $count ->
    [one] Terminaste con { $count } fallo
   *[other] Terminaste con { $count } fallos
}
tiles-tap-rate = toques / s
tiles-best-combo = mejor combo
tiles-points-label = { $count ->
    [one] punto
   *[other] puntos
}
tiles-blocks-label = { $count ->
    [one] bloque
   *[other] bloques
}
tiles-plain = Liso
tiles-keys = Teclas de piano
tiles-notes = Corcheas
tiles-gems = Gemas
tiles-score-goal = { $count ->
    [one] Consigue { $count } punto
   *[other] Consigue { $count } puntos
}
tiles-blocks-goal = { $count ->
    [one] Toca { $count } bloque
   *[other] Toca { $count } bloques
}
tiles-combo-goal = Logra un combo de { $count }
tiles-in-a-row = { $count ->
    [one] { $count } seguido
   *[other] { $count } seguidos
}
tiles-holds-goal = { $count ->
    [one] Mantén { $count } bloque largo
   *[other] Mantén { $count } bloques largos
}
tiles-holds-amount = { $count ->
    [one] { $count } largo
   *[other] { $count } largos
}
tiles-doubles-goal = { $count ->
    [one] Toca { $count } par
   *[other] Toca { $count } pares
}
tiles-doubles-amount = { $count ->
    [one] { $count } par
   *[other] { $count } pares
}
tiles-perfects-goal = { $count ->
    [one] Logra { $count } Perfecto
   *[other] Logra { $count } Perfectos
}
tiles-perfects = { $count ->
    [one] { $count } Perfecto
   *[other] { $count } Perfectos
}
tiles-accuracy-goal = Toca a tempo el { $count } % de la canción
tiles-stars-goal = { $count ->
    [one] Gana { $count } estrella
   *[other] Gana { $count } estrellas
}
tiles-stars = { $count ->
    [one] { $count } estrella
   *[other] { $count } estrellas
}
tiles-crowns-goal = { $count ->
    [one] Gana { $count } corona
   *[other] Gana { $count } coronas
}
tiles-crowns = { $count ->
    [one] { $count } corona
   *[other] { $count } coronas
}
tiles-seconds-goal = { $count ->
    [one] Aguanta { $count } segundo
   *[other] Aguanta { $count } segundos
}
tiles-seconds = { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
}
tiles-pace-goal = { $count ->
    [one] Termina a { $count } toque por minuto
   *[other] Termina a { $count } toques por minuto
}
tiles-pace = { $count ->
    [one] { $count } toque por minuto
   *[other] { $count } toques por minuto
}

## Simon Says

simon-title = Simón dice
simon-tagline = Repite la secuencia
simon-classic = Clásico
simon-classic-how = Mira los botones y repítelos.
simon-reverse = Al revés
simon-reverse-how = Mira y repite al revés.
simon-newest = Solo el nuevo
simon-newest-how = Mira el nuevo y repítelos todos.
simon-pass = Por turnos
simon-pass-how = Por turnos, repite y añade un botón.
simon-goal = Meta
simon-no-goal = No
    .summary = Sin meta
simon-goal-8 = 8
    .summary = Meta 8
simon-goal-14 = 14
    .summary = Meta 14
simon-goal-20 = 20
    .summary = Meta 20
simon-goal-31 = 31
    .summary = Meta 31
simon-limit = Tiempo por toque
simon-no-limit = Sin límite
    .summary = Sin límite de tiempo
simon-limit-3 = 3 s
    .summary = 3 s por toque
simon-level = Nivel { $count }
simon-level-in-sentence = nivel { $count }
simon-levels = { $count ->
    [one] { $count } nivel
   *[other] { $count } niveles
}
simon-best = Récord: { $best }
simon-goal-of = Meta: { $goal }
simon-circle = Círculo
simon-triangle = Triángulo
simon-square = Cuadrado
simon-diamond = Rombo
simon-top-left = Arriba a la izquierda, círculo
simon-top-right = Arriba a la derecha, triángulo
simon-bottom-left = Abajo a la izquierda, cuadrado
simon-bottom-right = Abajo a la derecha, rombo
simon-lesson = Aprender los botones
simon-by-ear = Hay cuatro botones en cuadro en la parte baja de la pantalla, cada uno con su tono. Escucha y, tras la campanilla, tócalos en orden. Un toque pulsa un botón; deja una breve pausa entre toques. En Por turnos, una campanilla ascendente te pide añadir un botón.
simon-begin-by-ear = Toca el centro de la pantalla para empezar.
simon-ready = Toca para empezar
simon-watch = Mira
simon-your-turn = Tu turno
simon-your-turn-backwards = Tu turno, al revés
simon-player-watch = Jugador { $player }, mira
simon-player-repeat = Jugador { $player }, te toca
simon-pass-to = Pasa al jugador { $player }
simon-begin-when-ready = { $count ->
    [one] Repite el botón cuando quieras
   *[other] Repite los { $count } botones cuando quieras
}
simon-added = Nuevo
simon-player-add = Jugador { $player }, añade uno
simon-player-wins = Gana el jugador { $player }
simon-wrong-pad = Botón equivocado
simon-too-slow = Demasiado lento
simon-won = ¡Ganaste!
simon-circle-due = seguía el círculo
simon-triangle-due = seguía el triángulo
simon-square-due = seguía el cuadrado
simon-diamond-due = seguía el rombo
simon-none-added = no se añadió ningún botón
simon-reason = { $ending }: { $due }
simon-goal-reached = Alcanzaste la meta
simon-help = Volver a ver la secuencia
simon-helped = Sin récord: volviste a ver la secuencia
simon-presses = { $count ->
    [one] toque
   *[other] toques
}
simon-pace = por toque
simon-played = de juego
simon-lamps = Lámparas
simon-level-goal = Completa el nivel { $count }

## Pac-Man

pacman-title = Pac-Man
pacman-tagline = Desliza para girar
pacman-original = Original
pacman-original-how-to = Desliza, come todas las bolitas y esquiva a los fantasmas.
pacman-arcade = Arcade
pacman-arcade-how-to = Cruza laberinto tras laberinto mientras te cazan los fantasmas.
pacman-rush = Frenesí
pacman-rush-how-to = Vacía un lado y come su fruta. Tienes 3 minutos.
pacman-endless = Sin fin
pacman-endless-how-to = Supera laberintos siempre nuevos y elige poderes.
pacman-speed = Velocidad
pacman-dpad = Cruceta
pacman-normal = Normal
    .summary = Velocidad normal
pacman-relaxed = Tranquila
    .summary = Velocidad tranquila
pacman-gentle = Suave
    .summary = Fantasmas mansos
pacman-dpad-off = No
    .summary = Sin cruceta
pacman-dpad-left = Izquierda
    .summary = Cruceta a la izquierda
pacman-dpad-right = Derecha
    .summary = Cruceta a la derecha
pacman-up = Arriba
pacman-left = Izquierda
pacman-down = Abajo
pacman-right = Derecha
pacman-swipe-to-start = Desliza para empezar
pacman-press-to-start = Pulsa para empezar
pacman-swipe-anywhere = Desliza donde quieras
pacman-get-ready = Prepárate
pacman-level = Nivel { $count }
pacman-chain = Cadena ×{ $count }
pacman-gain = +{ $count }
pacman-last-life = Última vida
pacman-time-up = Se acabó el tiempo
pacman-to-go = { $count ->
    [one] Falta { $count }
   *[other] Faltan { $count }
}
pacman-points = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
}
pacman-game-over = Fin del juego
pacman-you-win = Ganaste
pacman-cleared = Te comiste todas las bolitas y píldoras
pacman-lasted = Aguantaste los tres minutos
pacman-caught = { $count ->
    [one] Te atraparon a { $count } bolita del final
   *[other] Te atraparon a { $count } bolitas del final
}
pacman-caught-by = Te atrapó { $ghost } en el nivel { $level }
pacman-caught-by-with-time = Te atrapó { $ghost } a { $time } del final
pacman-caught-as-pellet-ended = Te atraparon justo al acabarse la píldora
pacman-caught-by-revived = Te atrapó un fantasma recién salido de casa
pacman-the-chaser = el Cazador
pacman-the-ambusher = el Pícaro
pacman-the-flanker = el Astuto
pacman-the-drifter = el Errante
pacman-chaser = Cazador
pacman-chaser-habit = te sigue
pacman-ambusher = Pícaro
pacman-ambusher-habit = te embosca
pacman-flanker = Astuto
pacman-flanker-habit = te rodea
pacman-drifter = Errante
pacman-drifter-habit = se aleja
pacman-choose = Elige un poder
pacman-feast = Festín
pacman-feast-line = Las píldoras duran el doble
pacman-magnet = Imán
pacman-magnet-line = Atraes las bolitas cercanas
pacman-shield = Escudo
pacman-shield-line = Frena a un fantasma por laberinto
pacman-gate = Barrera
pacman-gate-line = Solo tú puedes usar el túnel
pacman-dash = Turbo
pacman-dash-line = Te mueves más rápido
pacman-frost = Escarcha
pacman-frost-line = Los fantasmas te persiguen más lento de cerca
pacman-bounty = Botín
pacman-bounty-line = Los fantasmas valen el triple
pacman-gold = Oro
pacman-gold-line = Las bolitas valen el doble
pacman-harvest = Cosecha
pacman-harvest-line = La fruta se queda y sirve de píldora
pacman-lock = Candado
pacman-lock-line = Los fantasmas tardan más en salir
pacman-dots-stat = { $count ->
    [one] bolita
   *[other] bolitas
}
pacman-ghosts-stat = { $count ->
    [one] fantasma
   *[other] fantasmas
}
pacman-time-stat = tiempo
pacman-chain-stat = mejor cadena
pacman-lives = { $count ->
    [one] Queda { $count } vida
   *[other] Quedan { $count } vidas
}
pacman-neon = Neón
pacman-hedge = Seto
pacman-ember = Brasas
pacman-score-goal = { $count ->
    [one] Consigue { $count } punto
   *[other] Consigue { $count } puntos
}
pacman-dots-goal = { $count ->
    [one] Come { $count } bolita
   *[other] Come { $count } bolitas
}
pacman-dots = { $count ->
    [one] { $count } bolita
   *[other] { $count } bolitas
}
pacman-ghosts-goal = { $count ->
    [one] Come { $count } fantasma
   *[other] Come { $count } fantasmas
}
pacman-ghosts = { $count ->
    [one] { $count } fantasma
   *[other] { $count } fantasmas
}
pacman-fruit-goal = { $count ->
    [one] Come { $count } fruta
   *[other] Come { $count } frutas
}
pacman-fruit = { $count ->
    [one] { $count } fruta
   *[other] { $count } frutas
}
pacman-early-turns-goal = { $count ->
    [one] Desliza antes de { $count } esquina
   *[other] Desliza antes de { $count } esquinas
}
pacman-early-turns = { $count ->
    [one] { $count } giro anticipado
   *[other] { $count } giros anticipados
}
pacman-reversals-goal = { $count ->
    [one] Da media vuelta { $count } vez
   *[other] Da media vuelta { $count } veces
}
pacman-reversals = { $count ->
    [one] { $count } media vuelta
   *[other] { $count } medias vueltas
}
pacman-seconds-goal = { $count ->
    [one] Aguanta { $count } segundo
   *[other] Aguanta { $count } segundos
}
pacman-seconds = { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
}
pacman-level-goal = Llega al nivel { $count }
pacman-level-reached = nivel { $count }
pacman-chain-goal = { $count ->
    [one] Encadena { $count } bolita
   *[other] Encadena { $count } bolitas
}
pacman-chain-length = una cadena de { $count }

## Songs that have a usual name in this language

song-title-air = Aria para la cuerda de sol
song-title-amazing-grace = Sublime gracia
song-title-arabesque = Arabesca
song-title-blue-danube = El Danubio azul
song-title-brahms-waltz = Vals en la bemol
song-title-canon-in-d = Canon en re
song-title-cello-prelude = Suite para chelo n.º 1
song-title-clair-de-lune = Claro de luna (Debussy)
song-title-deck-the-halls = Ya llegó la Navidad
song-title-fifth-symphony = Quinta sinfonía
song-title-first-noel = La primera Navidad
song-title-fur-elise = Para Elisa
song-title-gymnopedie = Gymnopédie n.º 1
song-title-irish-washerwoman = La lavandera irlandesa
song-title-jasmine-flower = Flor de jazmín
song-title-jingle-bells = Cascabel
song-title-joy-to-the-world = Al mundo paz
song-title-little-night-music = Pequeña serenata nocturna
song-title-lullaby = Canción de cuna
song-title-minuet-in-g = Minueto en sol
song-title-moonlight = Sonata Claro de luna
song-title-mountain-king = En la gruta del rey de la montaña
song-title-new-world = Largo del Nuevo Mundo
song-title-nocturne = Nocturno en mi bemol
song-title-ode-to-joy = Himno a la alegría
song-title-oh-susanna = ¡Oh, Susana!
song-title-old-french-song = Antigua canción francesa
song-title-prelude-in-c = Preludio en do
song-title-silent-night = Noche de paz
song-title-sonata-facile = Sonata fácil
song-title-spanish-romance = Romance anónimo
song-title-spring = La primavera
song-title-toreador = Preludio de Carmen
song-title-traumerei = Ensueño
song-title-turkish-march = Marcha turca
song-title-twinkle = Estrellita, ¿dónde estás?

## Composers

composer-mason-after-handel = Mason, según Händel
composer-tchaikovsky = Chaikovski
composer-traditional = Tradicional
composer-traditional-china = Tradicional, China
composer-traditional-england = Tradicional, Inglaterra
composer-traditional-ireland = Tradicional, Irlanda
composer-traditional-japan = Tradicional, Japón
composer-traditional-scotland = Tradicional, Escocia
composer-traditional-spain = Tradicional, España
composer-traditional-united-states = Tradicional, Estados Unidos
composer-traditional-wales = Tradicional, Gales

## The parts of a MIDI file

midi-part = Parte
midi-electric-piano = Piano eléctrico
midi-harpsichord = Clavecín
midi-glockenspiel = Carillón
midi-music-box = Caja de música
midi-vibraphone = Vibráfono
midi-xylophone = Xilófono
midi-bells = Campanas
midi-dulcimer = Salterio
midi-organ = Órgano
midi-accordion = Acordeón
midi-harmonica = Armónica
midi-guitar = Guitarra
midi-electric-guitar = Guitarra eléctrica
midi-bass = Bajo
midi-violin = Violín
midi-cello = Violonchelo
midi-double-bass = Contrabajo
midi-strings = Cuerdas
midi-harp = Arpa
midi-timpani = Timbales
midi-choir = Coro
midi-orchestra = Orquesta
midi-trumpet = Trompeta
midi-trombone = Trombón
midi-horn = Trompa
midi-brass = Metales
midi-saxophone = Saxofón
midi-english-horn = Corno inglés
midi-bassoon = Fagot
midi-clarinet = Clarinete
midi-piccolo = Flautín
midi-flute = Flauta
midi-recorder = Flauta dulce
midi-pipes = Flauta de pan
midi-whistle = Silbato
midi-synth-lead = Sinte solista
midi-synth-pad = Sinte de fondo
midi-synth = Sintetizador
midi-bagpipes = Gaita
midi-fiddle = Violín folk
midi-steel-drums = Tambores de acero
midi-percussion = Percusión
midi-effects = Efectos

## The browser

browser-downloaded = La copia se envió a las descargas del navegador.
browser-not-shared = No se pudo compartir la copia. Inténtalo de nuevo.
browser-ready-to-share = La copia está lista. Toca en cualquier sitio para compartirla.
browser-no-sound = Este navegador no pudo iniciar el sonido. Un iPhone o iPad necesita iOS 16.4 o posterior.
browser-started-empty = Las puntuaciones del navegador no llegan aquí solas. Para traerlas, abre el juego en el navegador, ve a { $settings } y elige «{ $export }». Luego restaura la copia aquí.
page-stopped = Thumbcade se ha detenido.
page-needs = Necesita un navegador con WebGL y WebAssembly. Un iPhone o iPad necesita iOS 16.4 o posterior.
page-retry = Reintentar
