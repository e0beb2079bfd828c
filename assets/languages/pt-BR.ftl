### Brazilian Portuguese, model-made. docs/languages.md says how to correct it.

language-name = Português (Brasil)

## Numbers, dates and lists

seconds = { $seconds } s
date = { $day } { $month } { $year }
month-of-year = { $month } de { $year }
months = Janeiro, Fevereiro, Março, Abril, Maio, Junho, Julho, Agosto, Setembro, Outubro, Novembro, Dezembro
short-months = jan., fev., mar., abr., mai., jun., jul., ago., set., out., nov., dez.
weekdays = S, T, Q, Q, S, S, D
list-comma = { $others }, { $next }
sentences = { $first } { $second }

## Everywhere

theme-mono = Mono
theme-colorful = Colorido
theme-night = Noite
back = Voltar
dismiss = Fechar
cancel = Cancelar
done = Pronto
share = Enviar
play = Jogar
working = Processando o arquivo…
best = Recorde: { $best }
no-best = Ainda sem recorde
no-best-here = Sem recorde com estas opções
best-by-song = Cada música tem seu recorde
sound-is-off = O som está desligado

## Home

continue = Continuar
daily = Diário
challenge = Desafio
scores = Recordes
settings = Ajustes

## Setup and songs

mode = Modo
song = Música
songs = Músicas
shuffle = Aleatória
shuffle-detail = Uma música diferente a cada partida
search = Buscar
filter-all = Tudo
filter-mine = Minhas
liked = Curtidas
filter-unplayed = Novas
no-song-found = Nenhuma música encontrada.
import-song = Importar músicas
your-songs = Suas músicas
unnamed-song = Música importada
deleted-song = Música excluída
delete = Excluir
delete-song = Excluir esta música?
delete-song-detail = “{ $title }” sai da lista. Os recordes dela ficam.
runs-end = { $count ->
    [1] A partida pausada dela termina onde está.
   *[other] As { $count } partidas pausadas dela terminam onde estão.
}
imported = Importada
imported-count = Importadas: { $count }
not-imported-count = Não importados: { $count }
had-already = Você já a tinha.
chart-by = Mapa de { $author }
edit-song = Editar
rename = Renomear
save = Salvar
tune = A parte que você toca
tune-found = A melodia que o Thumbcade encontrou
hear-part = Ouvir esta parte
part-number = Parte { $number }
practice = Treino não vale recorde
practise = Praticar
practise-where = Pratique onde errou
from-to = De { $from } a { $to }
slips-marked = A música, com marcas onde errou
red-marks = As marcas vermelhas mostram onde errou
start-earlier = Começar antes
start-later = Começar depois
end-earlier = Terminar antes
end-later = Terminar depois
speed = Velocidade
wait-for-me = Espere por mim
wait-detail = O tabuleiro para em cada bloco
loop = Repetir
tries-in-time = Últimas tentativas, no ritmo

## Play

pause = Pausar
paused = Pausado
score = Pontuação: { $score }
resume = Continuar
restart = Reiniciar
restart-detail = Encerra esta partida e começa outra
exit = Sair
exit-detail = Guarda a partida para depois
help-detail = Esta partida não valerá recorde
end-run = Encerrar a partida
end-detail = Para aqui e mostra o resultado
end-run-question = Encerrar a partida?
end-run-detail = A partida termina aqui e mantém a pontuação.
end-race-detail = A partida termina aqui. Só uma corrida completa tem tempo.
end-stage-detail = Para onde está e mantém as estrelas.
end-unranked-detail = Para onde está e não vale recorde.
end-practice-detail = A partida termina aqui. Treino não vale recorde.
end = Encerrar
paused-runs = Partidas pausadas
no-paused-runs = Nenhuma partida deste jogo está pausada.
played-for = { $time } de jogo
get-ready = Prepare-se
hearts = Corações restantes: { $count }
beat = Meta: { $target }
ahead-of-best = { $margin } à frente do recorde
behind-best = { $margin } atrás do recorde
level-with-best = Junto com o recorde
ahead = { $margin } à frente
behind = { $margin } atrás
neck-and-neck = Lado a lado
to-pass = A superar: { $level }
to-match = A igualar: { $level }
against = Contra { $name }

## Results

won = Você conseguiu!
lost = Fim de jogo
ended = Partida encerrada
ended-reason = Você a encerrou
practice-over = Fim do treino
finish-for-record = Termine para marcar um tempo
score-for-record = Pontue para marcar um recorde
crowns = { $count ->
    [1] { $count } coroa
   *[other] { $count } coroas
}
new-best = Novo recorde
no-slip = Sem erros
all-perfect = Tudo perfeito
first-record = Seu primeiro recorde aqui
equals-best = Igual ao seu recorde
faster = { $margin } mais rápido que antes
better = { $margin } a mais que antes
short-of-best = A { $margin } do seu recorde: { $best }
you-win = Você venceu!
friend-wins = Seu rival venceu
named-wins = { $name } vence
best-wins = Seu recorde vence
a-draw = Empate
by-margin = por { $margin }
same-result = Mesmo resultado
not-finished = Você não terminou
you = Você
friend = Rival
led-until = Você liderou até { $time }
behind-until = Você ficou atrás até { $time }
never-led = Você nunca liderou
never-behind = Você nunca ficou atrás
rematch = Revanche
send-back = Responder
stars = { $count ->
    [1] { $count } estrela
   *[other] { $count } estrelas
}
last-runs = { $count ->
    [1] Última partida
   *[other] Últimas { $count }
}
why = Por que perdi?
show-sequence = Ver a sequência
sequence = A sequência
watch-again = Ver de novo
watch-best = Ver seu recorde
watch-friend = Ver a partida do rival
your-best = Seu recorde
friends-run = Partida do rival
race-it = Desafiar
seek-back = Voltar 5 segundos
seek-on = Avançar 5 segundos
run-unplayable = Essa partida não pode mais ser reproduzida. A pontuação fica.
again = De novo
play-todays = Jogar a de hoje
next-song = Próxima música
next-named = Próxima: { $title }
play-again = Jogar de novo
share-score = { $result } no { $app } ({ $run }). Você consegue bater? { $code }
share-time = { $result } no { $app } ({ $run }). Consegue ser mais rápido? { $code }
share-answer = { $result } contra sua marca de { $theirs } no { $app } ({ $run }). Sua vez: { $code }
share-stage = { $result } no { $app } ({ $run }). Tente a mesma partida: { $code }
picture-beat = Você consegue bater? Use este código de desafio:
picture-faster = Consegue ser mais rápido? Digite este código:
picture-try = Jogue a mesma partida com este código de desafio:
share-run = Experimente esta partida do { $app } ({ $run }): { $code }

## The journey

journey = Jornada
map = Mapa
chapter = Capítulo { $number }
chapter-first-steps = Primeiros passos
chapter-new-tricks = Novos truques
chapter-both-thumbs = Dois polegares
chapter-finding-the-beat = Pegando o ritmo
chapter-picking-up-speed = Ganhando velocidade
chapter-long-haul = Fôlego
chapter-full-speed = A toda
chapter-mastery = Maestria
stage-number = Fase { $number }
not-reached = Ainda não alcançada
count-of = { $count } / { $mark }
stage-cleared = Fase concluída!
stage-missed = Não foi desta vez
journey-done = Jornada concluída!
stars-of = Estrelas: { $count } de { $all }
stars-are-waiting = As outras estrelas esperam no mapa.
goal-reached = Você chegou à meta
goal-is = Meta: { $goal }
next-star = Próxima estrela: { $amount }
eased-star = O jeito mais fácil vale uma estrela
all-stars = Todas as estrelas ganhas
try-easier = Tentar mais fácil
easier = Mais fácil
skip-stage = Pular a fase
look = Visual
look-needs = { $count ->
    [1] Ganhe { $count } estrela na jornada
   *[other] Ganhe { $count } estrelas na jornada
}
new-look = Novo visual: { $look }
new-look-detail = Toque para usar em { $game }
lesson-tap = Toque no bloco de baixo, depois no próximo. Cada um é uma nota.
lesson-repeat = Veja os botões acenderem e aperte-os na mesma ordem.
lesson-swipe = Deslize onde quiser para virar. Fique longe dos fantasmas.
lesson-line = Toque em cada bloco quando a base dele chegar à linha.
lesson-turn-back = Deslize para o lado oposto para dar meia-volta na hora.
lesson-two-thumbs = Alguns blocos vêm em pares. Use um polegar para cada.
lesson-hold = Segure o bloco longo até ele encher.
lesson-turn-early = Deslize antes da curva, e você vira ao chegar nela.
lesson-reverse = Aperte os botões ao contrário, começando pelo último.
lesson-eat-ghosts = Coma uma pílula e, por um instante, você pode comer os fantasmas.
lesson-combo = Toque sem parar, e seu combo cresce.
lesson-newest = Só o botão novo aparece. Aperte todos desde o início.
lesson-rush = Limpe um lado do labirinto, e uma fruta aparece.
lesson-hunters = Cada um dos quatro fantasmas caça do seu jeito.
lesson-whole-tune = Agora todas as notas da melodia são suas.
lesson-limit = Você tem três segundos para cada toque.
lesson-chain = Coma uma bolinha atrás da outra, e você acelera.
lesson-perfect = Um toque bem na linha é um Perfeito.
lesson-chords = No Expert, os acordes pedem os dois polegares juntos.

## Scores

runs = { $count ->
    [1] partida
   *[other] partidas
}
wins = concluídas
time-played = de jogo
top-ten = As dez melhores
place = { $place }º  ·  { $date }
no-scores = Termine uma partida e a pontuação aparece aqui.
no-ranked-run = As fases dão estrelas na jornada. Jogue pela tela inicial para marcar um recorde.
boards = Modos jogados
other-rules = Regras anteriores
by-ear = De ouvido

## Daily

streak = dias seguidos
longest-streak = recorde
days-played = { $count ->
    [1] dia jogado
   *[other] dias jogados
}
today = Hoje: as mesmas partidas para todos
missed-yesterday = Ontem: ainda dá para manter a sequência
yesterday = Ontem: ainda pausada
played = Jogada
todays-run = Partida de hoje
streak-rule = Um dia com medalha conta para a sequência
medals = Medalhas
bronze = Bronze
    .summary = Medalha de bronze
silver = Prata
    .summary = Medalha de prata
gold = Ouro
    .summary = Medalha de ouro
no-medal = Sem medalha
next-medal = { $medal } com { $mark }
medal-with = { $medal }: { $detail }
calendar = Calendário
earlier-month = Mês anterior
later-month = Próximo mês
days = { $count ->
    [1] { $count } dia jogado
   *[other] { $count } dias jogados
}

## Challenges

type-code = Digitar um código
type-another = Digitar outro código
type-challenge = Digitar um código de desafio
paste = Colar
erase = Apagar
code-hint = Digite o código da mensagem que você recebeu.
no-code = Não há código de desafio na área de transferência. Copie antes a mensagem do desafio.
message-without-code = Essa mensagem não tem código de desafio.
mistyped-code = Esse código está errado ou incompleto. Confira letra por letra.
newer-code = Esse código é de uma versão mais nova, com outras regras. Atualize o app para jogar.
earlier-code = Este código é de regras anteriores. Ele vale com as regras atuais.
chart-differs = O mapa do seu amigo é diferente do seu: não há marca a bater.
song-missing = Esse desafio usa uma música que não está neste celular. Importe antes o mesmo arquivo.
named-song-missing = Esse desafio usa “{ $title }”, que não está neste celular. Importe o mesmo arquivo antes.
run-cut = A partida veio cortada: você joga só contra a pontuação.
run-of-other-rules = A partida é de outras regras: você joga só contra a pontuação.
score-differs = A partida não confere com a pontuação do código. Vale a partida.
message-too-long = Esse texto é longo demais para ser um desafio. Copie só a mensagem do rival.

## Settings

theme = Tema
theme-named = Tema: { $name }
automatic = Automático
automatic-detail = Seguir o modo escuro do sistema
language = Idioma
language-detail = Usar o idioma do sistema
background = Fundo
background-plain = Liso
background-dots = Pontos
background-bubbles = Bolhas
background-ripples = Ondas
background-stars = Estrelas
picture = Imagem
pick-picture = Usar uma imagem sua
sound = Som
accompaniment = Acompanhamento
accompaniment-detail = Segue seus toques em Teclas
volume = Volume
percent = { $percent }%
megabytes = { $count } MB
instrument = Instrumento
pick-sound = Usar um som seu
compatibility = Som compatível
compatibility-detail = Experimente se o som estalar
timing = Sincronia
output-speaker = Alto-falante
output-wired = Fones com fio
output-bluetooth = Som sem fio
timing-tap = Toque com os cliques
timing-hint = Feche os olhos se ajudar
timing-needs-sound = Você precisa ouvir os cliques
timing-turn-on = Ligar
timing-early = Cedo
timing-on-click = No clique
timing-late = Tarde
timing-so-far = Cerca de { $ms } ms até agora
timing-delay = Atraso do som: { $ms } ms
timing-effect = Cada saída guarda sua sincronia
timing-use = Usar esta
timing-too-few = Poucos toques
timing-scattered = Toques muito irregulares
timing-interrupted = Os cliques foram interrompidos
timing-offset-late = Os toques contam { $ms } ms antes
timing-offset-early = Os toques contam { $ms } ms depois
remove = Remover
remove-picture = Remover sua imagem
remove-picture-question = Remover sua imagem?
remove-sound = Remover seu som
remove-sound-question = Remover seu som?
remove-detail = O app apaga a cópia dele. Seu original fica intacto.
feel = Sensação
vibration = Vibração
rivals = Rivais
show-rival = Mostrar o rival
rival-detail = Sua melhor partida, ou a do rival, corre ao lado da sua
own-name = Seu nome
own-name-detail = Adicione aos desafios que você envia
reduce-motion = Reduzir movimento
reduced-by-system = O sistema também pede isso
your-data = Seus dados
export = Fazer backup
export-detail = Recordes, músicas, ajustes e partidas pausadas
import = Restaurar um backup
reset = Zerar
reset-game = Zerar recordes de { $game }
reset-all = Zerar todos os recordes
reset-game-question = Zerar os recordes de { $game }?
reset-all-question = Zerar todos os recordes?
reset-game-detail = Os recordes e totais dele são apagados, e só um backup pode recuperá-los. Sua sequência de dias e sua jornada ficam.
reset-all-detail = Recordes, totais, sua jornada e sua sequência de dias são apagados. Só um backup pode recuperá-los.
reset-paused-stages = As fases pausadas também são apagadas.
about = Sobre
version = Versão { $version }
about-text = Três jogos para dois polegares. Sem anúncios, sem conta, sem internet.
trademarks = Pac-Man e Simon são marcas de seus donos, que não têm relação com este app.
licence = Licença
libraries = Feito com
libraries-text = A fonte é a Noto Sans, © 2012 Google Inc. Cada biblioteca abaixo é usada sem alterações, e seu código está publicado no crate Rust de mesmo nome. Toque em uma para ver a licença.
privacy = Privacidade
privacy-text = O Thumbcade não coleta nada e não rastreia ninguém. Nada sai deste aparelho, a menos que você compartilhe, faça um backup ou o backup do próprio aparelho guarde uma cópia.

## Screen readers

reader-turn-on = Ativar o suporte a leitores de tela
reader-page = Página { $page } de { $pages }
reader-sentences = { $first }. { $second }
needs-sight = Exige visão
game-needs-sight = Não dá para jogar este jogo sem enxergar.
mode-needs-sight = Não dá para jogar este modo sem enxergar. Estes podem ser jogados de ouvido: { $modes }.
run-needs-sight = Não dá para jogar esta partida sem enxergar. Volte para pausar e sair.
begin-in-silence = O som está desligado. Pause para ligá-lo.
lesson-hint = Toque em cada um dos quatro lugares da tela para ouvir o som e o nome dele.
button-for = { $action }: { $name }
chart-spoken = Melhor: { $best }, pior: { $worst }. Da mais recente à mais antiga: { $runs }
histogram-spoken = Toques adiantados: { $early }. No ritmo: { $good }. Atrasados: { $late }.
retime-late = Você toca { $ms } ms atrasado
retime-early = Você toca { $ms } ms adiantado
retime-cause = As músicas podem compensar isso
retime-done = As músicas agora compensam isso
retime = Ajustar
calendar-spoken = Dias jogados, { $days }: { $dates }
streak-spoken = Dias seguidos: { $days }
daily-done = Todas as partidas de hoje foram jogadas
nothing-typed = Nada digitado

## Device check

check = Teste do aparelho
check-text = Toque na tela por dez segundos, com uma melodia se o som estiver ligado. Depois o app mostra como este aparelho lida com som, quadros e toques. Você pode enviar isso a quem pediu o teste.
check-start = Começar
check-again = Repetir
check-tap = Continue tocando aqui
check-interrupted = O teste foi interrompido e não tem resultados. Comece de novo e fique no app.
check-limits = Estes são os tempos que o app consegue ver. A tela e o alto-falante somam seus próprios atrasos.
check-unknown = Não medido aqui
check-path = Saída de som
check-no-sound = Nenhuma aberta
check-burst = Bloco de áudio
check-burst-value = { $ms } ms ({ $frames } a { $rate } Hz)
check-underruns = Falhas de áudio
check-refresh = Taxa de atualização
check-hertz = { $rate } Hz
check-frames = Tempo por quadro
check-spread = Mediana { $median } ms, pior { $worst } ms
check-ms = { $ms } ms
check-output = Saída de som
check-sound-delay = Atraso de som informado
check-screen-delay = Atraso de tela compensado
check-late = Quadros atrasados
check-late-value = { $late } de { $all }
check-touch = Do toque ao app
check-answer = Do toque ao próximo quadro
check-no-taps = Você não tocou
check-window = Janela
check-window-value = { $width } × { $height } dp, densidade { $density }
check-insets = Margens
check-insets-value = Cima { $top }, direita { $right }, baixo { $bottom }, esquerda { $left } dp

## Notices

scores-reset = Os recordes foram zerados.
song-imported = “{ $title }” agora é a sua música.
notes-lost = O arquivo está danificado, e algumas notas se perderam.
charts-left-out = Mapas deixados de fora por não terem quatro faixas: { $count }.
charted-by-the-app = O app criou os próprios mapas para ela.
chords-thinned = Os acordes foram reduzidos a dois blocos, para dois polegares.
song-known = Você já tem essa música, como “{ $title }”. Ela foi selecionada.
song-lost = Não foi possível ler a música “{ $title }” neste celular. Importe-a de novo.
choose-file = Escolher o arquivo
too-many-songs = Há espaço para { $count } músicas importadas. Exclua uma primeiro.
sound-imported = Teclas agora toca o seu som.
sound-lost = Seu som não está mais neste celular. Você pode escolhê-lo de novo nos Ajustes.
picture-lost = Sua imagem não está mais neste celular. Você pode escolhê-la de novo nos Ajustes.
picture-and-sound-lost = Sua imagem e seu som não estão mais neste celular. Você pode escolhê-los de novo nos Ajustes.
exported = O backup foi salvo.
backup-lacks = Ele tem todas as pontuações, mas faltam estes arquivos: { $list }.
restored = Backup restaurado, com { $list }.
list-and = { $others } e { $last }
runs-came = { $count ->
    [1] { $count } partida
   *[other] { $count } partidas
}
records-came = recordes
songs-came = { $count ->
    [1] { $count } música
   *[other] { $count } músicas
}
paused-came = { $count ->
    [1] { $count } partida pausada
   *[other] { $count } partidas pausadas
}
settings-came = seus ajustes
nothing-came = Esse backup não tem partidas nem músicas para acrescentar a este celular.
settings-restored = Os ajustes do backup estão em uso.
songs-left-out = { $count ->
    [1] { $count } música não coube.
   *[other] { $count } músicas não couberam.
}
paused-left-out = Cabem { $limit } partidas pausadas. Ficaram no backup: { $count }.
paused-finished = Partidas pausadas que já estavam terminadas no backup: { $count }.
use-settings-question = Usar os ajustes do backup?
use-settings-detail = Isto mudaria: { $list }.
game-options = Opções de jogo
use-settings = Usar
keep-settings = Manter os meus
not-a-song = Esse arquivo não é uma música nem um backup. Escolha uma gravação, como um MP3, um arquivo MIDI ou um mapa do osu! ou do StepMania.
not-a-backup = Esse arquivo não é um backup do Thumbcade. Nada foi alterado.
damaged-backup = Esse backup está danificado ou incompleto. Nada foi alterado.
newer-backup = Esse backup é de uma versão mais nova. Atualize o app para restaurá-lo.
file-timed-out = O arquivo levou mais de dois minutos, e o app desistiu dele.
cannot-read = Não foi possível ler o arquivo: { $cause }.
cannot-write = Não foi possível gravar o arquivo: { $cause }.
cannot-save = Não foi possível salvar suas últimas alterações: { $cause }. O app continua tentando.
cannot-keep = Não foi possível salvar “{ $name }”: { $cause }. Suas pontuações estão salvas, e o app continua tentando.
storage-silent = O armazenamento deste celular não responde.
save-recovered = Seus dados estavam danificados, então a última cópia boa está em uso.
save-lost = Seus dados estavam danificados e não havia cópia boa. Eles foram guardados à parte, e você pode restaurar um backup nos Ajustes.
save-newer = Seus dados são de uma versão mais nova e ficam intactos. Atualize o app para guardar novos recordes.
save-unreadable = Seus dados não puderam ser lidos e ficam intactos: { $cause }.
run-lost = Não foi possível continuar a partida pausada. Seus recordes estão a salvo.
run-newer = Essa partida pausada é de uma versão mais nova. Atualize o app para continuar.
run-moved = Essa partida continuou em outra janela.
run-ended = Uma partida pausada foi encerrada.
undo = Desfazer
copied = Copiado para a área de transferência.
no-picker = Não foi possível abrir o seletor de arquivos. No Linux, ele precisa do zenity ou do kdialog.
crashed = O Thumbcade falhou da última vez. Enviar o relatório ajuda a corrigir.
from-photos = Fototeca
from-files = Arquivos

## Why a file could not be read or written

cause-not-found = arquivo ou pasta inexistente
cause-denied = permissão negada
cause-full = não há espaço no dispositivo
cause-folder = é uma pasta
cause-read-only = o armazenamento é somente leitura
cause-too-large = arquivo grande demais
cause-other = { $cause }

## Instruments, and why a file was refused

instrument-piano = Piano de cauda
instrument-electric = Piano elétrico
instrument-music-box = Caixinha de música
instrument-chiptune = Chiptune
instrument-own = Seu som
file-empty = O arquivo está vazio.
file-too-big = O arquivo é grande demais: o limite é de { $limit } MB.
file-cut-off = O arquivo está incompleto. Tente copiá-lo de novo.
file-damaged = O arquivo está danificado.
file-protected = O arquivo é protegido contra cópia: só o app que o vendeu pode tocá-lo.
recording-too-long = A gravação é longa demais: o limite é de { $limit } minutos.
recording-too-short = A gravação é curta demais para jogar.
recording-silent = Não há nada para ouvir na gravação.
recording-not-music = Parece fala ou ruído. O app não achou ritmo nem melodia para pôr os blocos.
zip-too-many-files = O zip tem arquivos demais: o limite é de { $limit }.
zip-too-big = O zip fica grande demais ao ser aberto: o limite para o tamanho dele é de { $limit } MB.
zip-password = O zip tem senha. Descompacte-o antes.
zip-method = O zip usa uma compressão rara. Descompacte-o antes.
not-a-chart = Esse arquivo não é um mapa do osu! nem do StepMania.
too-many-charts = A música tem mapas demais: o limite é de { $limit }.
too-many-tempos = O mapa tem mudanças de andamento demais: o limite é de { $limit }.
chart-needs-sound = Este mapa precisa do áudio dele, “{ $name }”. Escolha os dois arquivos juntos.
chart-names-no-sound = Este mapa não indica o áudio. Escolha-o junto com um arquivo de áudio.
no-room-to-open = Não há memória suficiente para abrir o arquivo. Feche o app por completo e tente de novo.
not-midi = Isso não é um arquivo MIDI. Escolha um arquivo .mid ou .kar.
no-melody = O arquivo não tem melodia: só tem bateria, ou nenhuma nota.
song-too-long = A música é longa demais: o limite é de { $limit } notas.
midi-too-many-notes = O arquivo tem notas demais: o limite é { $limit }.
midi-too-rich = A música é grande demais para guardar: o limite é de { $limit } MB.
not-sound = O app não conhece esse tipo de arquivo de som. Escolha um WAV, MP3, Ogg Vorbis, Opus, FLAC, M4A, AIFF ou CAF.
sound-browser = Este navegador não consegue abrir esse arquivo como som. Ele pode estar danificado. Tente um WAV ou MP3.
sound-rate = A taxa de amostragem do som é de { $rate } Hz. Ela deve ficar entre { $low } e { $high } Hz.
sound-encoding = A codificação do som não é compatível. Salve como WAV comum ou MP3 e tente de novo.
sound-silent = Não há nada para ouvir nos primeiros { $seconds } segundos do arquivo.
not-a-picture = Esse arquivo não é uma imagem JPEG, PNG ou WebP.
picture-heic = Este aparelho não abre essa imagem HEIC. Salve-a antes como JPEG.
picture-undecodable = Este aparelho não consegue abrir esse arquivo como imagem. Ele pode estar danificado.
picture-damaged = Essa imagem está danificada ou incompleta.
picture-rare-jpeg = Esse é um tipo raro de JPEG. Salve de novo como um JPEG comum.
picture-too-many-pixels = Essa imagem é grande demais. O limite é de { $limit } megapixels.
picture-too-long = Essa imagem é comprida demais. O limite é de { $limit } pixels por lado.

## Tiles

tiles-title = Teclas
tiles-tagline = Toque nos blocos
tiles-classic = Clássico
tiles-classic-how = Toque rápido, começando por baixo.
tiles-endless = Sem fim
tiles-endless-how = Toque nos blocos enquanto aceleram.
tiles-zen = Zen
tiles-zen-how = Toque em quantos puder no tempo.
tiles-song = Música
tiles-song-how = Toque no bloco quando chegar à linha.
tiles-encore = Bis
tiles-encore-how = Três voltas, cada uma mais rápida.
tiles-length = Blocos
tiles-blocks-25 = 25
    .summary = 25 blocos
tiles-blocks-50 = 50
    .summary = 50 blocos
tiles-blocks-100 = 100
    .summary = 100 blocos
tiles-time = Tempo
tiles-seconds-15 = 15 s
    .summary = 15 segundos
tiles-seconds-30 = 30 s
    .summary = 30 segundos
tiles-seconds-60 = 60 s
    .summary = 60 segundos
tiles-level = Nível
tiles-easy = Fácil
tiles-normal-level = Normal
tiles-expert = Expert
tiles-speed = Velocidade
tiles-slow = Lenta
    .summary = Velocidade lenta
tiles-normal = Normal
    .summary = Velocidade normal
tiles-fast = Rápida
    .summary = Velocidade rápida
tiles-tempo-75 = 75%
    .summary = Velocidade 75%
tiles-tempo-100 = 100%
    .summary = Velocidade 100%
tiles-tempo-120 = 120%
    .summary = Velocidade 120%
tiles-pattern = Padrão
tiles-random = Aleatório
tiles-stairs = Escada
tiles-zigzag = Zigue-zague
tiles-melody = Melodia
tiles-holds = Longos
tiles-doubles = Duplos
tiles-spacing = Espaçamento
tiles-dense = Juntos
tiles-gaps = Espaços
    .summary = Com espaços
tiles-practice = Treino
tiles-practice-off = Não
    .summary = Sem treino
tiles-practice-on = Sim
    .summary = Treino
tiles-blocks = { $count ->
    [1] { $count } bloco
   *[other] { $count } blocos
}
tiles-points = { $count ->
    [1] { $count } ponto
   *[other] { $count } pontos
}
tiles-far-left = Faixa da esquerda
tiles-middle-left = Faixa central esquerda
tiles-middle-right = Faixa central direita
tiles-far-right = Faixa da direita
tiles-lesson = Aprender as faixas
tiles-by-ear = Quatro faixas descem pela tela, com sons que sobem da esquerda para a direita. Um som anuncia cada bloco: toque em qualquer ponto da faixa dele. Deixe um pequeno intervalo entre os toques. A velocidade Lenta dá mais tempo.
tiles-begin-by-ear = { $place }: toque nela para começar.
tiles-ready = Toque no bloco de baixo para começar
tiles-song-ready = Toque no bloco quando chegar à linha
tiles-start = Início
tiles-touch-to-start = Toque para começar
tiles-skip = Pular a introdução
tiles-combo = Combo ×{ $count }
tiles-gain = +{ $count }
tiles-to-go = { $count ->
    [1] Falta { $count }
   *[other] Faltam { $count }
}
tiles-on-pace = No ritmo
tiles-rows-a-second = { $speed } linhas/s
tiles-lap = Volta { $lap } · { $percent }%
tiles-perfect = Perfeito
tiles-great = Ótimo
tiles-good = Bom
tiles-times = ×{ $count }
tiles-pauses-left = Pausas restantes: { $count }. Se passar do limite, não haverá recorde nem novas estrelas.
tiles-race-pauses-left = Pausas restantes: { $count }. Cada uma que você faz custa { $time }. Se passar do limite, não haverá recorde nem novas estrelas.
tiles-endless-pauses-left = Pausas restantes: { $count }. Cada uma que você faz custa { $time } de pontos. Se passar do limite, não haverá recorde nem novas estrelas.
tiles-no-points = Ainda sem pontos
tiles-too-many-pauses = Pausas demais: sem recorde nem novas estrelas
tiles-mistakes = { $count ->
    [1] { $count } erro
   *[other] { $count } erros
}
tiles-part-done = { $done } de { $all }
tiles-tapped-blank = Você tocou num espaço vazio
tiles-missed-block = Um bloco escapou
tiles-all-tapped = Você tocou em todos os blocos
tiles-time-up = Tempo esgotado
tiles-song-played = Você tocou a música inteira
tiles-encore-played = Você tocou as três voltas
tiles-third-star-needs = Toque { $percent }% no ritmo para três estrelas
tiles-pauses-cost = As pausas custaram { $time }
tiles-practice-over = Fim do treino
tiles-in-time = { $count }% no ritmo
tiles-so-many-in-time = { $count } de { $all } no ritmo
tiles-of-the-song = { $count }% da música
tiles-early = Cedo
tiles-on-the-beat = Perfeito
tiles-late = Tarde
tiles-practised = { $count ->
    [1] Você terminou com { $count } erro
   *[other] Você terminou com { $count } erros
}
tiles-tap-rate = toques / s
tiles-best-combo = maior combo
tiles-points-label = { $count ->
    [1] ponto
   *[other] pontos
}
tiles-blocks-label = { $count ->
    [1] bloco
   *[other] blocos
}
tiles-plain = Liso
tiles-keys = Teclas de piano
tiles-notes = Colcheias
tiles-gems = Joias
tiles-score-goal = { $count ->
    [1] Faça { $count } ponto
   *[other] Faça { $count } pontos
}
tiles-blocks-goal = { $count ->
    [1] Toque em { $count } bloco
   *[other] Toque em { $count } blocos
}
tiles-combo-goal = Faça um combo de { $count }
tiles-in-a-row = { $count ->
    [1] { $count } seguido
   *[other] { $count } seguidos
}
tiles-holds-goal = { $count ->
    [1] Segure { $count } bloco longo
   *[other] Segure { $count } blocos longos
}
tiles-holds-amount = { $count ->
    [1] { $count } longo
   *[other] { $count } longos
}
tiles-doubles-goal = { $count ->
    [1] Toque em { $count } par
   *[other] Toque em { $count } pares
}
tiles-doubles-amount = { $count ->
    [1] { $count } par
   *[other] { $count } pares
}
tiles-perfects-goal = { $count ->
    [1] Faça { $count } Perfeito
   *[other] Faça { $count } Perfeitos
}
tiles-perfects = { $count ->
    [1] { $count } Perfeito
   *[other] { $count } Perfeitos
}
tiles-accuracy-goal = Toque { $count }% da música no ritmo
tiles-stars-goal = { $count ->
    [1] Ganhe { $count } estrela
   *[other] Ganhe { $count } estrelas
}
tiles-stars = { $count ->
    [1] { $count } estrela
   *[other] { $count } estrelas
}
tiles-crowns-goal = { $count ->
    [1] Ganhe { $count } coroa
   *[other] Ganhe { $count } coroas
}
tiles-crowns = { $count ->
    [1] { $count } coroa
   *[other] { $count } coroas
}
tiles-seconds-goal = { $count ->
    [1] Aguente { $count } segundo
   *[other] Aguente { $count } segundos
}
tiles-seconds = { $count ->
    [1] { $count } segundo
   *[other] { $count } segundos
}
tiles-pace-goal = { $count ->
    [1] Termine a { $count } toque por minuto
   *[other] Termine a { $count } toques por minuto
}
tiles-pace = { $count ->
    [1] { $count } toque por minuto
   *[other] { $count } toques por minuto
}

## Simon Says

simon-title = Simon diz
simon-tagline = Repita a sequência
simon-classic = Clássico
simon-classic-how = Observe os botões e repita.
simon-reverse = Ao contrário
simon-reverse-how = Observe e repita de trás para a frente.
simon-newest = Só o novo
simon-newest-how = Veja o novo botão e repita todos.
simon-pass = Em dupla
simon-pass-how = Cada um repete e acrescenta um botão.
simon-goal = Meta
simon-no-goal = Não
    .summary = Sem meta
simon-goal-8 = 8
    .summary = Meta 8
simon-goal-14 = 14
    .summary = Meta 14
simon-goal-20 = 20
    .summary = Meta 20
simon-goal-31 = 31
    .summary = Meta 31
simon-limit = Tempo por toque
simon-no-limit = Sem limite
    .summary = Sem limite de tempo
simon-limit-3 = 3 s
    .summary = 3 s por toque
simon-level = Nível { $count }
simon-level-in-sentence = nível { $count }
simon-levels = { $count ->
    [1] { $count } nível
   *[other] { $count } níveis
}
simon-best = Recorde: { $best }
simon-goal-of = Meta: { $goal }
simon-circle = Círculo
simon-triangle = Triângulo
simon-square = Quadrado
simon-diamond = Losango
simon-top-left = Em cima à esquerda, círculo
simon-top-right = Em cima à direita, triângulo
simon-bottom-left = Embaixo à esquerda, quadrado
simon-bottom-right = Embaixo à direita, losango
simon-lesson = Aprender os botões
simon-by-ear = Quatro botões formam um quadrado na parte de baixo da tela, cada um com seu som. Ouça e, depois do sino, toque neles na ordem. Um toque aperta um botão; deixe um pequeno intervalo entre os toques. No modo Em dupla, um sino ascendente pede que você acrescente um botão.
simon-begin-by-ear = Toque no meio da tela para começar.
simon-ready = Toque para começar
simon-watch = Observe
simon-your-turn = Sua vez
simon-your-turn-backwards = Sua vez, ao contrário
simon-player-watch = Jogador { $player }, observe
simon-player-repeat = Jogador { $player }, sua vez
simon-pass-to = Passe ao jogador { $player }
simon-begin-when-ready = { $count ->
    [1] Repita o botão quando quiser
   *[other] Repita os { $count } botões quando quiser
}
simon-added = Novo
simon-player-add = Jogador { $player }, mais um
simon-player-wins = Jogador { $player } venceu
simon-wrong-pad = Botão errado
simon-too-slow = Demorou demais
simon-won = Você venceu!
simon-circle-due = era a vez do círculo
simon-triangle-due = era a vez do triângulo
simon-square-due = era a vez do quadrado
simon-diamond-due = era a vez do losango
simon-none-added = nenhum botão foi acrescentado
simon-reason = { $ending }: { $due }
simon-goal-reached = Você chegou à meta
simon-help = Rever a sequência
simon-helped = Sem recorde: você reviu a sequência
simon-presses = { $count ->
    [1] toque
   *[other] toques
}
simon-pace = por toque
simon-played = de jogo
simon-lamps = Lâmpadas
simon-level-goal = Complete o nível { $count }

## Pac-Man

pacman-title = Pac-Man
pacman-tagline = Deslize para virar
pacman-original = Original
pacman-original-how-to = Deslize, coma todas as bolinhas e fuja dos fantasmas.
pacman-arcade = Arcade
pacman-arcade-how-to = Cruze um labirinto após o outro com os fantasmas na sua cola.
pacman-rush = Correria
pacman-rush-how-to = Limpe um lado e coma a fruta. Você tem 3 minutos.
pacman-endless = Sem fim
pacman-endless-how-to = Limpe labirintos sempre novos e escolha poderes.
pacman-speed = Velocidade
pacman-dpad = Direcional
pacman-normal = Normal
    .summary = Velocidade normal
pacman-relaxed = Tranquila
    .summary = Velocidade tranquila
pacman-gentle = Suave
    .summary = Fantasmas mansos
pacman-dpad-off = Não
    .summary = Sem direcional
pacman-dpad-left = Esquerda
    .summary = Direcional à esquerda
pacman-dpad-right = Direita
    .summary = Direcional à direita
pacman-up = Cima
pacman-left = Esquerda
pacman-down = Baixo
pacman-right = Direita
pacman-swipe-to-start = Deslize para começar
pacman-press-to-start = Aperte para começar
pacman-swipe-anywhere = Deslize onde quiser
pacman-get-ready = Prepare-se
pacman-level = Nível { $count }
pacman-chain = Série ×{ $count }
pacman-gain = +{ $count }
pacman-last-life = Última vida
pacman-time-up = Tempo esgotado
pacman-to-go = { $count ->
    [1] Falta { $count }
   *[other] Faltam { $count }
}
pacman-points = { $count ->
    [1] { $count } ponto
   *[other] { $count } pontos
}
pacman-game-over = Fim de jogo
pacman-you-win = Você venceu
pacman-cleared = Você comeu todas as bolinhas e pílulas
pacman-lasted = Você aguentou os três minutos
pacman-caught = { $count ->
    [1] Pego a { $count } bolinha do fim
   *[other] Pego a { $count } bolinhas do fim
}
pacman-caught-by = Pego { $ghost } no nível { $level }
pacman-caught-by-with-time = Pego { $ghost } a { $time } do fim
pacman-caught-as-pellet-ended = Pego logo após o efeito da pílula acabar
pacman-caught-by-revived = Pego por um fantasma recém-saído de casa
pacman-the-chaser = pelo Caçador
pacman-the-ambusher = pelo Tocaia
pacman-the-flanker = pelo Astuto
pacman-the-drifter = pelo Andarilho
pacman-chaser = Caçador
pacman-chaser-habit = persegue
pacman-ambusher = Tocaia
pacman-ambusher-habit = intercepta
pacman-flanker = Astuto
pacman-flanker-habit = dá a volta
pacman-drifter = Andarilho
pacman-drifter-habit = fica longe
pacman-choose = Escolha um poder
pacman-feast = Banquete
pacman-feast-line = As pílulas duram o dobro
pacman-magnet = Ímã
pacman-magnet-line = Você atrai as bolinhas próximas
pacman-shield = Escudo
pacman-shield-line = Barra um fantasma por labirinto
pacman-gate = Portão
pacman-gate-line = Só você pode usar o túnel
pacman-dash = Turbo
pacman-dash-line = Você anda mais rápido
pacman-frost = Geada
pacman-frost-line = Quem caça você fica lento ao chegar perto
pacman-bounty = Recompensa
pacman-bounty-line = Os fantasmas valem o triplo
pacman-gold = Ouro
pacman-gold-line = As bolinhas valem o dobro
pacman-harvest = Colheita
pacman-harvest-line = A fruta fica e age como pílula
pacman-lock = Cadeado
pacman-lock-line = Os fantasmas demoram mais a sair
pacman-dots-stat = { $count ->
    [1] bolinha
   *[other] bolinhas
}
pacman-ghosts-stat = { $count ->
    [1] fantasma
   *[other] fantasmas
}
pacman-time-stat = tempo
pacman-chain-stat = maior série
pacman-lives = { $count ->
    [1] Resta { $count } vida
   *[other] Restam { $count } vidas
}
pacman-neon = Neon
pacman-hedge = Cerca viva
pacman-ember = Brasa
pacman-score-goal = { $count ->
    [1] Faça { $count } ponto
   *[other] Faça { $count } pontos
}
pacman-dots-goal = { $count ->
    [1] Coma { $count } bolinha
   *[other] Coma { $count } bolinhas
}
pacman-dots = { $count ->
    [1] { $count } bolinha
   *[other] { $count } bolinhas
}
pacman-ghosts-goal = { $count ->
    [1] Coma { $count } fantasma
   *[other] Coma { $count } fantasmas
}
pacman-ghosts = { $count ->
    [1] { $count } fantasma
   *[other] { $count } fantasmas
}
pacman-fruit-goal = { $count ->
    [1] Coma { $count } fruta
   *[other] Coma { $count } frutas
}
pacman-fruit = { $count ->
    [1] { $count } fruta
   *[other] { $count } frutas
}
pacman-early-turns-goal = { $count ->
    [1] Deslize antes de { $count } curva
   *[other] Deslize antes de { $count } curvas
}
pacman-early-turns = { $count ->
    [1] { $count } curva antecipada
   *[other] { $count } curvas antecipadas
}
pacman-reversals-goal = { $count ->
    [1] Dê meia-volta { $count } vez
   *[other] Dê meia-volta { $count } vezes
}
pacman-reversals = { $count ->
    [1] { $count } meia-volta
   *[other] { $count } meias-voltas
}
pacman-seconds-goal = { $count ->
    [1] Aguente { $count } segundo
   *[other] Aguente { $count } segundos
}
pacman-seconds = { $count ->
    [1] { $count } segundo
   *[other] { $count } segundos
}
pacman-level-goal = Chegue ao nível { $count }
pacman-level-reached = nível { $count }
pacman-chain-goal = { $count ->
    [1] Coma { $count } bolinha em série
   *[other] Coma { $count } bolinhas em série
}
pacman-chain-length = uma série de { $count }

## Songs that have a usual name in this language

song-title-air = Ária na corda sol
song-title-arabesque = Arabesco
song-title-auld-lang-syne = Valsa da despedida
song-title-blue-danube = Danúbio azul
song-title-brahms-waltz = Valsa em lá bemol
song-title-canon-in-d = Cânone em ré
song-title-cello-prelude = Suíte para violoncelo nº 1
song-title-fifth-symphony = Quinta sinfonia
song-title-first-noel = O primeiro Natal
song-title-fur-elise = Para Elisa
song-title-gymnopedie = Gymnopédie nº 1
song-title-irish-washerwoman = A lavadeira irlandesa
song-title-jasmine-flower = Flor de jasmim
song-title-jingle-bells = Bate o sino
song-title-little-night-music = Pequena serenata noturna
song-title-lullaby = Canção de ninar
song-title-minuet-in-g = Minueto em sol
song-title-moonlight = Sonata ao luar
song-title-mountain-king = Na gruta do rei da montanha
song-title-new-world = Largo do Novo Mundo
song-title-nocturne = Noturno em mi bemol
song-title-ode-to-joy = Ode à alegria
song-title-oh-susanna = Oh! Susana
song-title-old-french-song = Antiga canção francesa
song-title-prelude-in-c = Prelúdio em dó
song-title-silent-night = Noite feliz
song-title-sonata-facile = Sonata fácil
song-title-spanish-romance = Romance de amor
song-title-spring = Primavera
song-title-toreador = Prelúdio de Carmen
song-title-traumerei = Devaneio
song-title-turkish-march = Marcha turca
song-title-twinkle = Brilha, brilha, estrelinha

## Composers

composer-mason-after-handel = Mason, segundo Händel
composer-traditional = Tradicional
composer-traditional-china = Tradicional, China
composer-traditional-england = Tradicional, Inglaterra
composer-traditional-ireland = Tradicional, Irlanda
composer-traditional-japan = Tradicional, Japão
composer-traditional-scotland = Tradicional, Escócia
composer-traditional-spain = Tradicional, Espanha
composer-traditional-united-states = Tradicional, Estados Unidos
composer-traditional-wales = Tradicional, País de Gales

## The parts of a MIDI file

midi-part = Parte
midi-electric-piano = Piano elétrico
midi-harpsichord = Cravo
midi-music-box = Caixinha de música
midi-vibraphone = Vibrafone
midi-xylophone = Xilofone
midi-bells = Sinos
midi-dulcimer = Saltério
midi-organ = Órgão
midi-accordion = Acordeão
midi-harmonica = Gaita
midi-guitar = Violão
midi-electric-guitar = Guitarra
midi-bass = Baixo
midi-violin = Violino
midi-cello = Violoncelo
midi-double-bass = Contrabaixo
midi-strings = Cordas
midi-harp = Harpa
midi-timpani = Tímpanos
midi-choir = Coro
midi-orchestra = Orquestra
midi-trumpet = Trompete
midi-horn = Trompa
midi-brass = Metais
midi-saxophone = Saxofone
midi-oboe = Oboé
midi-english-horn = Corne inglês
midi-bassoon = Fagote
midi-clarinet = Clarinete
midi-piccolo = Flautim
midi-flute = Flauta
midi-recorder = Flauta doce
midi-pipes = Flauta de pã
midi-whistle = Apito
midi-synth-lead = Synth solo
midi-synth-pad = Synth de fundo
midi-synth = Sintetizador
midi-sitar = Cítara indiana
midi-bagpipes = Gaita de foles
midi-fiddle = Rabeca
midi-steel-drums = Tambores de aço
midi-percussion = Percussão
midi-effects = Efeitos

## The browser

browser-downloaded = O backup foi enviado para os downloads do navegador.
browser-not-shared = Não foi possível compartilhar o backup. Tente de novo.
browser-ready-to-share = O backup está pronto. Toque em qualquer lugar para compartilhá-lo.
browser-no-sound = Este navegador não conseguiu iniciar o som. Um iPhone ou iPad precisa do iOS 16.4 ou mais recente.
browser-started-empty = As pontuações do navegador não vêm para cá sozinhas. Para trazê-las, abra o jogo no navegador, vá em { $settings } e escolha “{ $export }”. Depois restaure o backup aqui.
page-stopped = O Thumbcade parou.
page-needs = Ele precisa de um navegador com WebGL e WebAssembly. Um iPhone ou iPad precisa do iOS 16.4 ou mais recente.
page-retry = Tentar de novo
