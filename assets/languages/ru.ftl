### Russian, model-made. docs/languages.md says how to correct it.

language-name = Русский

## Numbers, dates and lists

seconds = { $seconds } с
date = { $day } { $month } { $year }
month-of-year = { $month } { $year }
months = Январь, Февраль, Март, Апрель, Май, Июнь, Июль, Август, Сентябрь, Октябрь, Ноябрь, Декабрь
short-months = янв., февр., мар., апр., мая, июн., июл., авг., сент., окт., нояб., дек.
weekdays = Пн, Вт, Ср, Чт, Пт, Сб, Вс
list-comma = { $others }, { $next }
sentences = { $first } { $second }

## Everywhere

theme-mono = Моно
theme-colorful = Цветная
theme-night = Ночь
back = Назад
dismiss = Закрыть
cancel = Отмена
done = Готово
share = Отправить
play = Играть
working = Обработка файла…
best = Рекорд: { $best }
no-best = Рекорда пока нет
no-best-here = С этими настройками рекорда нет
best-by-song = У каждой мелодии свой рекорд
sound-is-off = Звук выключен

## Home

continue = Продолжить
daily = Игры дня
challenge = Вызов
scores = Рекорды
settings = Опции

## Setup and songs

mode = Режим
song = Мелодия
songs = Мелодии
shuffle = Случайная
shuffle-detail = Каждый раз новая мелодия
search = Поиск
filter-all = Все
filter-mine = Мои
liked = Любимые
filter-unplayed = Новые
no-song-found = Подходящих мелодий нет.
import-song = Добавить музыку
your-songs = Ваши мелодии
unnamed-song = Своя мелодия
deleted-song = Удалённая мелодия
delete = Удалить
delete-song = Удалить эту мелодию?
delete-song-detail = «{ $title }» исчезнет из списка. Рекорды останутся.
runs-end = { $count ->
    [one] { $count } отложенная игра с ней завершится.
    [few] { $count } отложенные игры с ней завершатся.
   *[other] { $count } отложенных игр с ней завершатся.
}
imported = Своя
imported-count = Добавлено: { $count }
not-imported-count = Не добавлено: { $count }
had-already = Она у вас уже была.
chart-by = Автор карты: { $author }
edit-song = Изменить
rename = Название
save = Сохранить
tune = Партия, которую играете вы
tune-found = Партия, которую нашёл Thumbcade
hear-part = Послушать партию
part-number = Партия { $number }
practice = Тренировка не идёт в рекорды
practise = Тренировка
practise-where = Отработать трудное место
from-to = С { $from } до { $to }
slips-marked = Мелодия с отметками ошибок
red-marks = Красные точки — это ошибки
start-earlier = Начать раньше
start-later = Начать позже
end-earlier = Закончить раньше
end-later = Закончить позже
speed = Скорость
wait-for-me = Ждать меня
wait-detail = Поле замирает на каждой плитке
loop = Повторять
tries-in-time = Последние попытки, в ритм

## Play

pause = Пауза
paused = Пауза
score = Счёт: { $score }
resume = Продолжить
restart = Заново
restart-detail = Завершает эту игру и начинает новую
exit = Выйти
exit-detail = Игра сохранится на потом
help-detail = Эта игра не пойдёт в рекорды
end-run = Завершить игру
end-detail = Останавливает игру и показывает итог
end-run-question = Завершить игру?
end-run-detail = Игра закончится здесь, а счёт сохранится.
end-race-detail = Игра закончится здесь. Время засчитывается только на финише.
end-stage-detail = Игра закончится, а звёзды останутся.
end-unranked-detail = Игра закончится без рекорда.
end-practice-detail = Игра закончится здесь. Тренировка не идёт в рекорды.
end = Завершить
paused-runs = Отложенные игры
no-paused-runs = Отложенных игр здесь нет.
played-for = { $time } в игре
get-ready = Внимание
hearts = Осталось сердец: { $count }
beat = Цель: { $target }
ahead-of-best = На { $margin } выше рекорда
behind-best = На { $margin } ниже рекорда
level-with-best = Вровень с рекордом
ahead = Впереди на { $margin }
behind = Позади на { $margin }
neck-and-neck = Вровень
to-pass = Побить: { $level }
to-match = Цель: { $level }
against = Соперник: { $name }

## Results

won = Получилось!
lost = Конец игры
ended = Игра завершена
ended-reason = Вы завершили её сами
practice-over = Тренировка окончена
finish-for-record = Дойдите до конца, чтобы засчитать время
score-for-record = Наберите очки, чтобы поставить рекорд
crowns = { $count ->
    [one] { $count } корона
    [few] { $count } короны
   *[other] { $count } корон
}
new-best = Новый рекорд
no-slip = Без ошибок
all-perfect = Всё точно
first-record = Ваш первый рекорд здесь
equals-best = Рекорд повторён
faster = На { $margin } быстрее прежнего
better = На { $margin } больше прежнего
short-of-best = До рекорда ({ $best }): { $margin }
you-win = Твоя победа!
friend-wins = Победа друга
named-wins = Побеждает { $name }
best-wins = Рекорд устоял
a-draw = Ничья
by-margin = Разница: { $margin }
same-result = Результаты равны
not-finished = Вы не дошли до конца
you = Вы
friend = Друг
led-until = Вы вели до { $time }
behind-until = Вы отставали до { $time }
never-led = Вы ни разу не вели
never-behind = Вы ни разу не отстали
rematch = Реванш
send-back = Ответить
stars = { $count ->
    [one] { $count } звезда
    [few] { $count } звезды
   *[other] { $count } звёзд
}
last-runs = Последние: { $count }
why = В чём ошибка?
show-sequence = Показать порядок
sequence = Порядок
watch-again = Смотреть снова
watch-best = Посмотреть рекорд
watch-friend = Посмотреть игру друга
your-best = Ваш рекорд
friends-run = Игра друга
race-it = Сразиться
seek-back = На 5 секунд назад
seek-on = На 5 секунд вперёд
run-unplayable = Эту игру больше нельзя воспроизвести. Результат сохранён.
again = Ещё раз
play-todays = Сегодняшняя игра
next-song = Следующая
next-named = Далее: { $title }
play-again = Играть снова
share-score = { $result } в { $app } ({ $run }). Сможешь лучше? { $code }
share-time = { $result } в { $app } ({ $run }). Сможешь быстрее? { $code }
share-answer = У меня { $result }, у тебя { $theirs } в { $app } ({ $run }). Твой ход: { $code }
share-stage = { $result } в { $app } ({ $run }). Попробуй ту же игру: { $code }
picture-beat = Сможешь лучше? Введи этот код вызова:
picture-faster = Сможешь быстрее? Введи этот код:
picture-try = Сыграй ту же игру. Введи этот код вызова:
share-run = Попробуй эту игру в { $app } ({ $run }): { $code }

## The journey

journey = Путь
map = Карта
chapter = Глава { $number }
chapter-first-steps = Первые шаги
chapter-new-tricks = Новые приёмы
chapter-both-thumbs = Двумя пальцами
chapter-finding-the-beat = Ловим ритм
chapter-picking-up-speed = Разгон
chapter-long-haul = На выносливость
chapter-full-speed = Полный ход
chapter-mastery = Мастерство
stage-number = Этап { $number }
not-reached = Ещё не открыт
count-of = { $count } / { $mark }
stage-cleared = Этап пройден!
stage-missed = Не в этот раз
journey-done = Путь пройден!
stars-of = Звёзды: { $count } из { $all }
stars-are-waiting = Остальные звёзды ждут на карте.
goal-reached = Вы достигли цели
goal-is = Цель: { $goal }
next-star = Следующая звезда: { $amount }
eased-star = Облегчённый вариант даёт одну звезду
all-stars = Все звёзды получены
try-easier = Полегче
easier = Полегче
skip-stage = Пропустить
look = Стиль
look-needs = { $count ->
    [one] Получите в пути { $count } звезду
    [few] Получите в пути { $count } звезды
   *[other] Получите в пути { $count } звёзд
}
new-look = Новый стиль: { $look }
new-look-detail = Нажмите, чтобы включить в игре «{ $game }»
lesson-tap = Нажмите нижнюю плитку, затем следующую. Каждая — это нота.
lesson-repeat = Смотрите, как загораются кнопки, и нажмите их в том же порядке.
lesson-swipe = Свайп в любом месте — поворот. Держитесь подальше от призраков.
lesson-line = Жмите плитку, когда её низ коснётся линии.
lesson-turn-back = Свайп в обратную сторону сразу разворачивает.
lesson-two-thumbs = Некоторые плитки идут парами. На каждую — свой палец.
lesson-hold = Держите длинную плитку, пока она не заполнится.
lesson-turn-early = Сделайте свайп заранее, и на углу вы повернёте.
lesson-reverse = Нажимайте кнопки в обратном порядке, с последней.
lesson-eat-ghosts = Съешьте пилюлю, и призраки ненадолго станут съедобными.
lesson-combo = Жмите без перерыва, и комбо будет расти.
lesson-newest = Видна только новая кнопка. Нажмите все с самого начала.
lesson-rush = Очистите одну сторону лабиринта, и появится фрукт.
lesson-hunters = Каждый из четырёх призраков охотится по-своему.
lesson-whole-tune = Теперь все ноты мелодии играете вы.
lesson-limit = На каждое нажатие у вас три секунды.
lesson-chain = Ешьте точки одну за другой, и вы ускоритесь.
lesson-perfect = Нажатие прямо на линии — это «Точно».
lesson-chords = На уровне «Эксперт» аккорды берут двумя пальцами сразу.

## Scores

runs = { $count ->
    [one] игра
    [few] игры
   *[other] игр
}
wins = пройдено
time-played = в игре
top-ten = Десять лучших
place = № { $place }  ·  { $date }
no-scores = Закончите игру, и здесь появится её счёт.
no-ranked-run = За этапы дают звёзды. Для рекорда запусти игру с главного экрана.
boards = Сыгранные режимы
other-rules = Прежние правила
by-ear = На слух

## Daily

streak = серия
longest-streak = лучшая
days-played = { $count ->
    [one] день игры
    [few] дня игры
   *[other] дней игры
}
today = Сегодня: одни и те же игры для всех
missed-yesterday = Вчера: серию ещё можно спасти
yesterday = Вчера: всё ещё на паузе
played = Сыграно
todays-run = Игра дня
streak-rule = День с медалью засчитывается в серию
medals = Медали
bronze = Бронза
    .summary = Бронзовая медаль
silver = Серебро
    .summary = Серебряная медаль
gold = Золото
    .summary = Золотая медаль
no-medal = Без медали
next-medal = { $medal } — за { $mark }
medal-with = { $medal }: { $detail }
calendar = Календарь
earlier-month = Предыдущий месяц
later-month = Следующий месяц
days = { $count ->
    [one] { $count } день игры
    [few] { $count } дня игры
   *[other] { $count } дней игры
}

## Challenges

type-code = Ввести код
type-another = Ввести другой код
type-challenge = Ввести код вызова
paste = Вставить
erase = Стереть
code-hint = Введите код из сообщения друга.
no-code = В буфере обмена нет кода вызова. Сначала скопируйте сообщение друга.
message-without-code = В этом сообщении нет кода вызова.
mistyped-code = В коде ошибка, или он неполный. Проверьте его по буквам.
newer-code = Этот код из более новой версии с другими правилами. Обновите приложение.
earlier-code = Код создан по прежним правилам. Игра пойдёт по нынешним.
chart-differs = У друга другая карта, поэтому побивать нечего.
song-missing = Мелодии из этого вызова нет на телефоне. Сначала добавьте тот же файл.
named-song-missing = Мелодии «{ $title }» из этого вызова нет на телефоне. Сначала добавьте тот же файл.
run-cut = Запись игры обрезана: вы играете только против счёта.
run-of-other-rules = Игра шла по другим правилам: вы играете только против счёта.
score-differs = Счёт в коде не совпадает с игрой. Считается игра.
message-too-long = Текст слишком длинный для вызова. Скопируйте только сообщение друга.

## Settings

theme = Тема
theme-named = Тема: { $name }
automatic = Автоматически
automatic-detail = По тёмной теме системы
language = Язык
language-detail = Как в системе
background = Фон
background-plain = Простой
background-dots = Точки
background-bubbles = Пузыри
background-ripples = Круги
background-stars = Звёзды
picture = Фото
pick-picture = Выбрать своё фото
sound = Звук
accompaniment = Аккомпанемент
accompaniment-detail = Следует за вами в «Плитках»
volume = Громкость
percent = { $percent } %
megabytes = { $count } МБ
instrument = Инструмент
pick-sound = Выбрать свой звук
compatibility = Совместимый звук
compatibility-detail = Попробуйте, если звук трещит
timing = Задержка
output-speaker = Динамик
output-wired = Проводные наушники
output-bluetooth = Беспроводной звук
timing-tap = Нажимайте под щелчки
timing-hint = Можно закрыть глаза
timing-needs-sound = Нужно слышать щелчки
timing-turn-on = Включить
timing-early = Рано
timing-on-click = В такт
timing-late = Поздно
timing-so-far = Пока около { $ms } мс
timing-delay = Задержка звука: { $ms } мс
timing-effect = У каждого выхода своя задержка
timing-use = Применить
timing-too-few = Слишком мало нажатий
timing-scattered = Нажатия слишком неровные
timing-interrupted = Щелчки прервались
timing-offset-late = Нажатия считаются на { $ms } мс раньше
timing-offset-early = Нажатия считаются на { $ms } мс позже
remove = Удалить
remove-picture = Удалить своё фото
remove-picture-question = Удалить ваше фото?
remove-sound = Удалить свой звук
remove-sound-question = Удалить ваш звук?
remove-detail = Приложение удалит свою копию. Оригинал не пострадает.
feel = Отклик
vibration = Вибрация
rivals = Соперники
show-rival = Показывать соперника
rival-detail = Ваша лучшая игра или игра друга идёт рядом
own-name = Ваше имя
own-name-detail = Добавьте его к своим вызовам
reduce-motion = Меньше движения
reduced-by-system = Включено и в системе
your-data = Ваши данные
export = Создать резервную копию
export-detail = Рекорды, мелодии, настройки и отложенные игры
import = Восстановить из копии
reset = Сбросить
reset-game = Сбросить рекорды: { $game }
reset-all = Сбросить все рекорды
reset-game-question = Сбросить рекорды игры «{ $game }»?
reset-all-question = Сбросить все рекорды?
reset-game-detail = Её рекорды и итоги будут стёрты. Вернуть их можно только из резервной копии. Серия дней и ваш путь останутся.
reset-all-detail = Рекорды, итоги, ваш путь и серия дней будут стёрты. Вернуть их можно только из резервной копии.
reset-paused-stages = Отложенные этапы тоже будут стёрты.
about = О приложении
version = Версия { $version }
about-text = Три игры для двух больших пальцев. Без рекламы, аккаунта и интернета.
trademarks = Pac-Man и Simon — товарные знаки их владельцев, которые не связаны с этим приложением.
licence = Лицензия
libraries = Использованы
libraries-text = Шрифт — Noto Sans, © 2012 Google Inc. Библиотеки ниже используются без изменений, а их код опубликован в одноимённых крейтах Rust. Нажмите на любую, чтобы прочитать лицензию.
privacy = Конфиденциальность
privacy-text = Thumbcade ничего не собирает и ни за кем не следит. Данные покидают устройство, только если вы ими делитесь, создаёте резервную копию или её создаёт само устройство.

## Screen readers

reader-turn-on = Включить поддержку программ экранного доступа
reader-page = Страница { $page } из { $pages }
reader-sentences = { $first }. { $second }
needs-sight = Нужно зрение
game-needs-sight = В эту игру нельзя играть без зрения.
mode-needs-sight = В этом режиме нельзя играть без зрения. На слух можно играть в эти: { $modes }.
run-needs-sight = Эту игру нельзя пройти без зрения. Нажмите «Назад», чтобы поставить паузу и выйти.
begin-in-silence = Звук выключен. Включить его можно на паузе.
lesson-hint = Коснитесь каждого из четырёх мест на экране, чтобы услышать его звук и название.
button-for = { $action }: { $name }
chart-spoken = Лучший результат: { $best }, худший: { $worst }. Сначала новые: { $runs }
histogram-spoken = Рано: { $early }. В ритм: { $good }. Поздно: { $late }.
retime-late = Вы опаздываете на { $ms } мс
retime-early = Вы спешите на { $ms } мс
retime-cause = Мелодии могут это учесть
retime-done = Теперь мелодии это учитывают
retime = Учесть
calendar-spoken = Дни игры, { $days }: { $dates }
streak-spoken = Серия: { $days }
daily-done = Все сегодняшние игры сыграны
nothing-typed = Ничего не введено

## Device check

check = Тест устройства
check-text = Десять секунд нажимайте на экран — под мелодию, если звук включён. Затем приложение покажет, как устройство справляется со звуком, кадрами и касаниями. Результат можно отправить тому, кто просил о проверке.
check-start = Начать
check-again = Ещё раз
check-tap = Нажимайте здесь
check-interrupted = Тест прервался, результатов нет. Запустите его снова и не выходите из приложения.
check-limits = Это время, которое видно приложению. Экран и динамик добавляют свои задержки.
check-unknown = Здесь не измеряется
check-path = Вывод звука
check-no-sound = Не был открыт
check-burst = Блок звука
check-burst-value = { $ms } мс ({ $frames } при { $rate } Гц)
check-underruns = Провалы звука
check-refresh = Частота экрана
check-hertz = { $rate } Гц
check-frames = Время кадра
check-spread = Медиана { $median } мс, худшее { $worst } мс
check-ms = { $ms } мс
check-output = Выход звука
check-sound-delay = Задержка звука по данным системы
check-screen-delay = Учтённая задержка экрана
check-late = Опоздавшие кадры
check-late-value = { $late } из { $all }
check-touch = От касания до приложения
check-answer = От касания до следующего кадра
check-no-taps = Нажатий не было
check-window = Окно
check-window-value = { $width } × { $height } dp, плотность { $density }
check-insets = Отступы
check-insets-value = Сверху { $top }, справа { $right }, снизу { $bottom }, слева { $left } dp

## Notices

scores-reset = Рекорды сброшены.
song-imported = Выбрана мелодия «{ $title }».
notes-lost = Файл повреждён, часть нот потеряна.
charts-left-out = Пропущено карт не для четырёх дорожек: { $count }.
charted-by-the-app = Приложение составило для неё свои карты.
chords-thinned = Аккорды сокращены до двух плиток — для двух пальцев.
song-known = Эта мелодия у вас уже есть: «{ $title }». Теперь она выбрана.
song-lost = Не удалось прочитать мелодию «{ $title }» на этом телефоне. Добавьте её снова.
choose-file = Выбрать файл
too-many-songs = { $count ->
    [one] Места хватает на { $count } свою мелодию. Сначала удалите одну.
    [few] Места хватает на { $count } свои мелодии. Сначала удалите одну.
   *[other] Места хватает на { $count } своих мелодий. Сначала удалите одну.
}
sound-imported = Теперь в «Плитках» ваш звук.
sound-lost = Вашего звука больше нет на телефоне. Его можно снова выбрать в опциях.
picture-lost = Вашего фото больше нет на телефоне. Его можно снова выбрать в опциях.
picture-and-sound-lost = Ваших фото и звука больше нет на телефоне. Их можно снова выбрать в опциях.
exported = Резервная копия сохранена.
backup-lacks = В ней есть все результаты, но нет этих файлов: { $list }.
restored = Копия восстановлена. Добавлено: { $list }.
list-and = { $others } и { $last }
runs-came = { $count ->
    [one] { $count } игра
    [few] { $count } игры
   *[other] { $count } игр
}
records-came = рекорды
songs-came = { $count ->
    [one] { $count } мелодия
    [few] { $count } мелодии
   *[other] { $count } мелодий
}
paused-came = { $count ->
    [one] { $count } отложенная игра
    [few] { $count } отложенные игры
   *[other] { $count } отложенных игр
}
settings-came = ваши настройки
nothing-came = В этой копии нет игр и мелодий, которых не было бы на телефоне.
settings-restored = Настройки из копии применены.
songs-left-out = Не поместилось мелодий: { $count }.
paused-left-out = Отложенных игр может быть не больше { $limit }. Осталось в копии: { $count }.
paused-finished = Отложенных игр, уже законченных в копии: { $count }.
use-settings-question = Взять настройки из копии?
use-settings-detail = Изменится вот что: { $list }.
game-options = Параметры игр
use-settings = Взять
keep-settings = Оставить мои
not-a-song = Этот файл — не музыка и не резервная копия. Выберите запись, например MP3, MIDI-файл или карту osu! или StepMania.
not-a-backup = Это не резервная копия Thumbcade. Ничего не изменено.
damaged-backup = Копия повреждена или обрезана. Ничего не изменено.
newer-backup = Копия из более новой версии. Обновите приложение, чтобы восстановить её.
file-timed-out = Файл обрабатывался дольше двух минут, и приложение перестало ждать.
cannot-read = Не удалось прочитать файл: { $cause }.
cannot-write = Не удалось записать файл: { $cause }.
cannot-save = Не удалось сохранить последние изменения: { $cause }. Приложение продолжает попытки.
cannot-keep = Не удалось сохранить «{ $name }»: { $cause }. Ваши результаты сохранены, приложение продолжает попытки.
storage-silent = Хранилище телефона не отвечает.
save-recovered = Сохранение было повреждено, поэтому взята его последняя целая копия.
save-lost = Сохранение повреждено, а целой копии нет. Оно отложено в сторону; в опциях можно восстановить резервную копию.
save-newer = Сохранение из более новой версии и оставлено как есть. Обновите приложение, чтобы сохранять новые рекорды.
save-unreadable = Сохранение не удалось прочитать, оно оставлено как есть: { $cause }.
run-lost = Не удалось продолжить отложенную игру. Рекорды целы.
run-newer = Эта отложенная игра из более новой версии. Обновите приложение, чтобы продолжить.
run-moved = Эта игра продолжилась в другом окне.
run-ended = Отложенная игра завершена.
undo = Вернуть
copied = Скопировано в буфер обмена.
no-picker = Не удалось открыть выбор файла. В Linux для него нужен zenity или kdialog.
crashed = В прошлый раз в Thumbcade произошёл сбой. Отчёт поможет его исправить.
from-photos = Медиатека
from-files = Файлы

## Why a file could not be read or written

cause-not-found = нет такого файла или папки
cause-denied = нет доступа
cause-full = на устройстве нет места
cause-folder = это папка
cause-read-only = хранилище только для чтения
cause-too-large = файл слишком большой
cause-other = { $cause }

## Instruments, and why a file was refused

instrument-piano = Рояль
instrument-electric = Электропиано
instrument-music-box = Музыкальная шкатулка
instrument-chiptune = Чиптюн
instrument-own = Ваш звук
file-empty = Файл пуст.
file-too-big = Файл слишком большой: предел — { $limit } МБ.
file-cut-off = Файл обрывается раньше конца. Скопируйте его ещё раз.
file-damaged = Файл повреждён.
file-protected = Файл защищён от копирования: его играет только приложение, где он куплен.
recording-too-long = Запись слишком длинная: предел — { $limit } минут.
recording-too-short = Запись слишком короткая для игры.
recording-silent = В записи ничего не слышно.
recording-not-music = Похоже на речь или шум. Приложение не нашло ни ритма, ни мелодии для плиток.
zip-too-many-files = В архиве слишком много файлов: предел — { $limit }.
zip-too-big = Архив слишком велик после распаковки: предел для его размера — { $limit } МБ.
zip-password = Архив защищён паролем. Сначала распакуйте его.
zip-method = Архив сжат редким способом. Сначала распакуйте его.
not-a-chart = Этот файл — не карта osu! или StepMania.
too-many-charts = У мелодии слишком много карт: предел — { $limit }.
too-many-tempos = В карте слишком много смен темпа: предел — { $limit }.
chart-needs-sound = Этой карте нужен её звук — «{ $name }». Выберите оба файла вместе.
chart-names-no-sound = В этой карте не указан звук. Выберите её вместе с одним звуковым файлом.
no-room-to-open = Не хватает памяти, чтобы открыть файл. Полностью закройте приложение и повторите.
not-midi = Это не MIDI-файл. Выберите файл .mid или .kar.
no-melody = В файле нет мелодии: только ударные или вовсе нет нот.
song-too-long = Мелодия слишком длинная: предел — { $limit } нот.
midi-too-many-notes = В файле слишком много нот: предел — { $limit }.
midi-too-rich = Мелодия слишком велика для хранения: предел — { $limit } МБ.
not-sound = Приложение не знает такого вида аудиофайлов. Выберите WAV, MP3, Ogg Vorbis, Opus, FLAC, M4A, AIFF или CAF.
sound-browser = Браузер не может открыть этот файл как звук. Возможно, он повреждён. Попробуйте WAV или MP3.
sound-rate = Частота дискретизации звука — { $rate } Гц. Нужна от { $low } до { $high } Гц.
sound-encoding = Такое кодирование звука не поддерживается. Сохраните его как обычный WAV или MP3 и повторите.
sound-silent = В первые { $seconds } с файла ничего не слышно.
not-a-picture = Это не изображение JPEG, PNG или WebP.
picture-heic = Это устройство не может открыть такое фото HEIC. Сначала сохраните его как JPEG.
picture-undecodable = Устройство не может открыть этот файл как изображение. Возможно, он повреждён.
picture-damaged = Изображение повреждено или обрезано.
picture-rare-jpeg = Это редкий вид JPEG. Пересохраните его как обычный.
picture-too-many-pixels = Изображение слишком большое. Предел — { $limit } Мп.
picture-too-long = Изображение слишком длинное. Предел — { $limit } пикселей по стороне.

## Tiles

tiles-title = Плитки
tiles-tagline = Жмите на плитки
tiles-classic = Классика
tiles-classic-how = Быстро жмите плитки, начиная снизу.
tiles-endless = Без конца
tiles-endless-how = Жмите плитки, а они ускоряются.
tiles-zen = Дзен
tiles-zen-how = Нажмите как можно больше за время.
tiles-song = Мелодия
tiles-song-how = Жмите плитку, когда она у линии.
tiles-encore = На бис
tiles-encore-how = Три круга, каждый быстрее.
tiles-length = Плитки
tiles-blocks-25 = 25
    .summary = 25 плиток
tiles-blocks-50 = 50
    .summary = 50 плиток
tiles-blocks-100 = 100
    .summary = 100 плиток
tiles-time = Время
tiles-seconds-15 = 15 с
    .summary = 15 секунд
tiles-seconds-30 = 30 с
    .summary = 30 секунд
tiles-seconds-60 = 60 с
    .summary = 60 секунд
tiles-level = Уровень
tiles-easy = Легко
tiles-normal-level = Обычно
tiles-expert = Эксперт
tiles-speed = Скорость
tiles-slow = Низкая
    .summary = Медленно
tiles-normal = Обычная
    .summary = Обычная скорость
tiles-fast = Высокая
    .summary = Быстро
tiles-tempo-75 = 75 %
    .summary = Скорость 75 %
tiles-tempo-100 = 100 %
    .summary = Скорость 100 %
tiles-tempo-120 = 120 %
    .summary = Скорость 120 %
tiles-pattern = Узор
tiles-random = Случайный
tiles-stairs = Лесенка
tiles-zigzag = Зигзаг
tiles-melody = Мелодия
tiles-holds = Длинные
tiles-doubles = Двойные
tiles-spacing = Плотность
tiles-dense = Подряд
tiles-gaps = Пропуски
    .summary = С пропусками
tiles-practice = Тренировка
tiles-practice-off = Выкл.
    .summary = Без тренировки
tiles-practice-on = Вкл.
    .summary = Тренировка
tiles-blocks = { $count ->
    [one] { $count } плитка
    [few] { $count } плитки
   *[other] { $count } плиток
}
tiles-points = { $count ->
    [one] { $count } очко
    [few] { $count } очка
   *[other] { $count } очков
}
tiles-far-left = Крайняя левая дорожка
tiles-middle-left = Средняя левая дорожка
tiles-middle-right = Средняя правая дорожка
tiles-far-right = Крайняя правая дорожка
tiles-lesson = Изучить дорожки
tiles-by-ear = По экрану идут четыре дорожки, их звуки повышаются слева направо. Звук называет следующую плитку: коснитесь её дорожки в любом месте. Между касаниями делайте короткую паузу. На низкой скорости времени больше всего.
tiles-begin-by-ear = { $place }: коснитесь, чтобы начать.
tiles-ready = Нажмите нижнюю плитку
tiles-song-ready = Жмите плитку, когда она у линии
tiles-start = Старт
tiles-touch-to-start = Нажмите и играйте
tiles-skip = Без вступления
tiles-combo = Комбо ×{ $count }
tiles-gain = +{ $count }
tiles-to-go = Ещё { $count }
tiles-on-pace = Вровень
tiles-rows-a-second = { $speed } ряда/с
tiles-lap = Круг { $lap } · { $percent } %
tiles-perfect = Точно
tiles-great = Отлично
tiles-good = Хорошо
tiles-times = ×{ $count }
tiles-pauses-left = Осталось пауз: { $count }. Если взять больше, не будет ни рекорда, ни новых звёзд.
tiles-race-pauses-left = Осталось пауз: { $count }. Каждая ваша пауза стоит { $time }. Если взять больше, не будет ни рекорда, ни новых звёзд.
tiles-endless-pauses-left = Осталось пауз: { $count }. После каждой вашей паузы { $time } без очков. Если взять больше, не будет ни рекорда, ни новых звёзд.
tiles-no-points = Пока без очков
tiles-too-many-pauses = Слишком много пауз: без рекорда и новых звёзд
tiles-mistakes = { $count ->
    [one] { $count } ошибка
    [few] { $count } ошибки
   *[other] { $count } ошибок
}
tiles-part-done = { $done } из { $all }
tiles-tapped-blank = Вы нажали на пустое место
tiles-missed-block = Вы пропустили плитку
tiles-all-tapped = Вы нажали все плитки
tiles-time-up = Время вышло
tiles-song-played = Вы сыграли всю мелодию
tiles-encore-played = Вы сыграли все три круга
tiles-third-star-needs = Для трёх звёзд сыграйте в ритм { $percent } %
tiles-pauses-cost = Паузы стоили вам { $time }
tiles-practice-over = Тренировка окончена
tiles-in-time = { $count } % в ритм
tiles-so-many-in-time = { $count } из { $all } в ритм
tiles-of-the-song = { $count } % мелодии
tiles-early = Рано
tiles-on-the-beat = Точно
tiles-late = Поздно
tiles-practised = { $count ->
    [one] Пройдено с { $count } ошибкой
   *[other] Пройдено с { $count } ошибками
}
tiles-tap-rate = нажатий/с
tiles-best-combo = макс. комбо
tiles-points-label = { $count ->
    [one] очко
    [few] очка
   *[other] очков
}
tiles-blocks-label = { $count ->
    [one] плитка
    [few] плитки
   *[other] плиток
}
tiles-plain = Простые
tiles-keys = Клавиши
tiles-notes = Ноты
tiles-gems = Самоцветы
tiles-score-goal = { $count ->
    [one] Наберите { $count } очко
    [few] Наберите { $count } очка
   *[other] Наберите { $count } очков
}
tiles-blocks-goal = { $count ->
    [one] Нажмите { $count } плитку
    [few] Нажмите { $count } плитки
   *[other] Нажмите { $count } плиток
}
tiles-combo-goal = Наберите комбо { $count }
tiles-in-a-row = { $count } подряд
tiles-holds-goal = { $count ->
    [one] Удержите { $count } длинную плитку
    [few] Удержите { $count } длинные плитки
   *[other] Удержите { $count } длинных плиток
}
tiles-holds-amount = { $count ->
    [one] { $count } удержание
    [few] { $count } удержания
   *[other] { $count } удержаний
}
tiles-doubles-goal = { $count ->
    [one] Нажмите { $count } пару
    [few] Нажмите { $count } пары
   *[other] Нажмите { $count } пар
}
tiles-doubles-amount = { $count ->
    [one] { $count } пара
    [few] { $count } пары
   *[other] { $count } пар
}
tiles-perfects-goal = { $count ->
    [few] Попадите точно { $count } раза
   *[other] Попадите точно { $count } раз
}
tiles-perfects = { $count ->
    [one] { $count } точное
   *[other] { $count } точных
}
tiles-accuracy-goal = Сыграйте в ритм { $count } % мелодии
tiles-stars-goal = { $count ->
    [one] Получите { $count } звезду
    [few] Получите { $count } звезды
   *[other] Получите { $count } звёзд
}
tiles-stars = { $count ->
    [one] { $count } звезда
    [few] { $count } звезды
   *[other] { $count } звёзд
}
tiles-crowns-goal = { $count ->
    [one] Получите { $count } корону
    [few] Получите { $count } короны
   *[other] Получите { $count } корон
}
tiles-crowns = { $count ->
    [one] { $count } корона
    [few] { $count } короны
   *[other] { $count } корон
}
tiles-seconds-goal = { $count ->
    [one] Продержитесь { $count } секунду
    [few] Продержитесь { $count } секунды
   *[other] Продержитесь { $count } секунд
}
tiles-seconds = { $count ->
    [one] { $count } секунда
    [few] { $count } секунды
   *[other] { $count } секунд
}
tiles-pace-goal = { $count ->
    [one] Пройдите в темпе { $count } нажатие в минуту
    [few] Пройдите в темпе { $count } нажатия в минуту
   *[other] Пройдите в темпе { $count } нажатий в минуту
}
tiles-pace = { $count ->
    [one] { $count } нажатие в минуту
    [few] { $count } нажатия в минуту
   *[other] { $count } нажатий в минуту
}

## Simon Says

simon-title = Саймон
simon-tagline = Повторите порядок
simon-classic = Классика
simon-classic-how = Запомните кнопки и повторите.
simon-reverse = Наоборот
simon-reverse-how = Запомните и повторите с конца.
simon-newest = Только новая
simon-newest-how = Видна лишь новая, повторите все.
simon-pass = Вдвоём
simon-pass-how = По очереди повторяйте и добавляйте кнопку.
simon-goal = Цель
simon-no-goal = Нет
    .summary = Без цели
simon-goal-8 = 8
    .summary = Цель 8
simon-goal-14 = 14
    .summary = Цель 14
simon-goal-20 = 20
    .summary = Цель 20
simon-goal-31 = 31
    .summary = Цель 31
simon-limit = Время на нажатие
simon-no-limit = Сколько угодно
    .summary = Без лимита времени
simon-limit-3 = 3 с
    .summary = 3 с на нажатие
simon-level = Уровень { $count }
simon-level-in-sentence = уровень { $count }
simon-levels = { $count ->
    [one] { $count } уровень
    [few] { $count } уровня
   *[other] { $count } уровней
}
simon-best = Рекорд: { $best }
simon-goal-of = Цель: { $goal }
simon-circle = Круг
simon-triangle = Треугольник
simon-square = Квадрат
simon-diamond = Ромб
simon-top-left = Слева вверху, круг
simon-top-right = Справа вверху, треугольник
simon-bottom-left = Слева внизу, квадрат
simon-bottom-right = Справа внизу, ромб
simon-lesson = Изучить кнопки
simon-by-ear = Внизу экрана квадратом лежат четыре кнопки, у каждой свой звук. Послушайте, а после сигнала коснитесь их по порядку. Одно касание нажимает кнопку; между касаниями делайте короткую паузу. В режиме «Вдвоём» восходящий сигнал просит добавить кнопку.
simon-begin-by-ear = Коснитесь середины экрана, чтобы начать.
simon-ready = Нажмите для старта
simon-watch = Смотрите
simon-your-turn = Ваш ход
simon-your-turn-backwards = Ваш ход, с конца
simon-player-watch = Игрок { $player }, смотрите
simon-player-repeat = Игрок { $player }, ваш ход
simon-pass-to = Передайте игроку { $player }
simon-begin-when-ready = { $count ->
    [one] Не спеша повторите { $count } кнопку
    [few] Не спеша повторите { $count } кнопки
   *[other] Не спеша повторите { $count } кнопок
}
simon-added = Новая
simon-player-add = Игрок { $player }, добавьте
simon-player-wins = Победил игрок { $player }
simon-wrong-pad = Не та кнопка
simon-too-slow = Слишком долго
simon-won = Победа!
simon-circle-due = нужен был круг
simon-triangle-due = нужен был треугольник
simon-square-due = нужен был квадрат
simon-diamond-due = нужен был ромб
simon-none-added = кнопка не добавлена
simon-reason = { $ending }: { $due }
simon-goal-reached = Вы достигли цели
simon-help = Посмотреть порядок ещё раз
simon-helped = Без рекорда: вы смотрели порядок ещё раз
simon-presses = { $count ->
    [one] нажатие
    [few] нажатия
   *[other] нажатий
}
simon-pace = на нажатие
simon-played = в игре
simon-lamps = Лампы
simon-level-goal = Пройдите уровень { $count }

## Pac-Man

pacman-title = Пакман
pacman-tagline = Управляйте свайпами
pacman-original = Оригинал
pacman-original-how-to = Съешьте все точки и не попадитесь призракам.
pacman-arcade = Аркада
pacman-arcade-how-to = Лабиринт за лабиринтом, а призраки идут по пятам.
pacman-rush = Спринт
pacman-rush-how-to = Очистите сторону и съешьте её фрукт. У вас 3 минуты.
pacman-endless = Без конца
pacman-endless-how-to = Проходите новые лабиринты и выбирайте силы.
pacman-speed = Скорость
pacman-dpad = Крестовина
pacman-normal = Обычная
    .summary = Обычная скорость
pacman-relaxed = Спокойная
    .summary = Спокойная скорость
pacman-gentle = Щадящая
    .summary = Добрые призраки
pacman-dpad-off = Выкл.
    .summary = Без крестовины
pacman-dpad-left = Слева
    .summary = Крестовина слева
pacman-dpad-right = Справа
    .summary = Крестовина справа
pacman-up = Вверх
pacman-left = Влево
pacman-down = Вниз
pacman-right = Вправо
pacman-swipe-to-start = Свайп — и старт
pacman-press-to-start = Нажмите стрелку
pacman-swipe-anywhere = Свайп в любом месте
pacman-get-ready = Внимание
pacman-level = Уровень { $count }
pacman-chain = Цепь ×{ $count }
pacman-gain = +{ $count }
pacman-last-life = Последняя жизнь
pacman-time-up = Время вышло
pacman-to-go = Ещё { $count }
pacman-points = { $count ->
    [one] { $count } очко
    [few] { $count } очка
   *[other] { $count } очков
}
pacman-game-over = Конец игры
pacman-you-win = Победа
pacman-cleared = Вы съели все точки и пилюли
pacman-lasted = Вы продержались все три минуты
pacman-caught = { $count ->
    [one] Вас поймали за { $count } точку до конца
    [few] Вас поймали за { $count } точки до конца
   *[other] Вас поймали за { $count } точек до конца
}
pacman-caught-by = Вас поймал { $ghost } на уровне { $level }
pacman-caught-by-with-time = Вас поймал { $ghost } за { $time } до конца
pacman-caught-as-pellet-ended = Вас поймали, едва кончилась пилюля
pacman-caught-by-revived = Вас поймал призрак, только что вышедший из дома
pacman-the-chaser = Охотник
pacman-the-ambusher = Ловец
pacman-the-flanker = Хитрец
pacman-the-drifter = Бродяга
pacman-chaser = Охотник
pacman-chaser-habit = гонится
pacman-ambusher = Ловец
pacman-ambusher-habit = в засаде
pacman-flanker = Хитрец
pacman-flanker-habit = обходит
pacman-drifter = Бродяга
pacman-drifter-habit = в стороне
pacman-choose = Выберите силу
pacman-feast = Пир
pacman-feast-line = Пилюли действуют вдвое дольше
pacman-magnet = Магнит
pacman-magnet-line = Ближние точки летят к вам
pacman-shield = Щит
pacman-shield-line = Спасает один раз за лабиринт
pacman-gate = Ворота
pacman-gate-line = Туннель открыт только для вас
pacman-dash = Рывок
pacman-dash-line = Вы движетесь быстрее
pacman-frost = Мороз
pacman-frost-line = Погоня рядом с вами замедляется
pacman-bounty = Награда
pacman-bounty-line = За призраков втрое больше очков
pacman-gold = Золото
pacman-gold-line = За точки вдвое больше очков
pacman-harvest = Урожай
pacman-harvest-line = Фрукт ждёт и действует как пилюля
pacman-lock = Замок
pacman-lock-line = Призраки дольше сидят в доме
pacman-dots-stat = { $count ->
    [one] точка
    [few] точки
   *[other] точек
}
pacman-ghosts-stat = { $count ->
    [one] призрак
    [few] призрака
   *[other] призраков
}
pacman-time-stat = время
pacman-chain-stat = макс. цепь
pacman-lives = { $count ->
    [one] В запасе { $count } жизнь
    [few] В запасе { $count } жизни
   *[other] В запасе { $count } жизней
}
pacman-neon = Неон
pacman-hedge = Изгородь
pacman-ember = Угли
pacman-score-goal = { $count ->
    [one] Наберите { $count } очко
    [few] Наберите { $count } очка
   *[other] Наберите { $count } очков
}
pacman-dots-goal = { $count ->
    [one] Съешьте { $count } точку
    [few] Съешьте { $count } точки
   *[other] Съешьте { $count } точек
}
pacman-dots = { $count ->
    [one] { $count } точка
    [few] { $count } точки
   *[other] { $count } точек
}
pacman-ghosts-goal = { $count ->
    [one] Съешьте { $count } призрака
   *[other] Съешьте { $count } призраков
}
pacman-ghosts = { $count ->
    [one] { $count } призрак
    [few] { $count } призрака
   *[other] { $count } призраков
}
pacman-fruit-goal = { $count ->
    [one] Съешьте { $count } фрукт
    [few] Съешьте { $count } фрукта
   *[other] Съешьте { $count } фруктов
}
pacman-fruit = { $count ->
    [one] { $count } фрукт
    [few] { $count } фрукта
   *[other] { $count } фруктов
}
pacman-early-turns-goal = { $count ->
    [few] Сделайте свайп до поворота { $count } раза
   *[other] Сделайте свайп до поворота { $count } раз
}
pacman-early-turns = { $count ->
    [one] { $count } ранний поворот
    [few] { $count } ранних поворота
   *[other] { $count } ранних поворотов
}
pacman-reversals-goal = { $count ->
    [few] Развернитесь { $count } раза
   *[other] Развернитесь { $count } раз
}
pacman-reversals = { $count ->
    [one] { $count } разворот
    [few] { $count } разворота
   *[other] { $count } разворотов
}
pacman-seconds-goal = { $count ->
    [one] Продержитесь { $count } секунду
    [few] Продержитесь { $count } секунды
   *[other] Продержитесь { $count } секунд
}
pacman-seconds = { $count ->
    [one] { $count } секунда
    [few] { $count } секунды
   *[other] { $count } секунд
}
pacman-level-goal = Дойдите до уровня { $count }
pacman-level-reached = уровень { $count }
pacman-chain-goal = { $count ->
    [one] Съешьте { $count } точку подряд
    [few] Съешьте { $count } точки подряд
   *[other] Съешьте { $count } точек подряд
}
pacman-chain-length = цепь из { $count }

## Songs that have a usual name in this language

song-title-air = Ария на струне соль
song-title-amazing-grace = О, благодать
song-title-arabesque = Арабеска
song-title-auld-lang-syne = Старое доброе время
song-title-blue-danube = На прекрасном голубом Дунае
song-title-brahms-waltz = Вальс ля-бемоль мажор
song-title-canon-in-d = Канон ре мажор
song-title-cello-prelude = Сюита для виолончели № 1
song-title-clair-de-lune = Лунный свет
song-title-deck-the-halls = Украсьте зал
song-title-easy-winners = Лёгкие победители
song-title-entertainer = Артист эстрады
song-title-fifth-symphony = Пятая симфония
song-title-first-noel = Первое Рождество
song-title-fur-elise = К Элизе
song-title-greensleeves = Зелёные рукава
song-title-gymnopedie = Гимнопедия № 1
song-title-irish-washerwoman = Ирландская прачка
song-title-jasmine-flower = Цветок жасмина
song-title-jingle-bells = Бубенцы
song-title-joy-to-the-world = Радуйся, мир
song-title-kalinka = Калинка
song-title-la-donna = Сердце красавицы
song-title-little-night-music = Маленькая ночная серенада
song-title-londonderry-air = Мелодия Лондондерри
song-title-lullaby = Колыбельная
song-title-maple-leaf-rag = Кленовый лист
song-title-minuet-in-g = Менуэт соль мажор
song-title-moonlight = Лунная соната
song-title-mountain-king = В пещере горного короля
song-title-new-world = Ларго «Из Нового Света»
song-title-nocturne = Ноктюрн ми-бемоль мажор
song-title-ode-to-joy = Ода к радости
song-title-oh-susanna = О, Сюзанна!
song-title-old-french-song = Старинная французская песенка
song-title-prelude-in-c = Прелюдия до мажор
song-title-sailors-hornpipe = Матросский танец
song-title-saints = Когда святые маршируют
song-title-sakura = Сакура
song-title-scotland-the-brave = Храбрая Шотландия
song-title-silent-night = Тихая ночь
song-title-sonata-facile = Лёгкая соната
song-title-spanish-romance = Испанский романс
song-title-spring = Весна
song-title-toreador = Увертюра к «Кармен»
song-title-traumerei = Грёзы
song-title-turkish-march = Турецкий марш
song-title-twinkle = Мерцай, звёздочка

## Composers

composer-bach = Бах
composer-beethoven = Бетховен
composer-bizet = Бизе
composer-brahms = Брамс
composer-burgmller = Бургмюллер
composer-chopin = Шопен
composer-debussy = Дебюсси
composer-dvok = Дворжак
composer-foster = Фостер
composer-grieg = Григ
composer-gruber = Грубер
composer-joplin = Джоплин
composer-larionov = Ларионов
composer-mason-after-handel = Мейсон, по Генделю
composer-mozart = Моцарт
composer-pachelbel = Пахельбель
composer-petzold = Петцольд
composer-pierpont = Пирпонт
composer-satie = Сати
composer-schumann = Шуман
composer-strauss = Штраус
composer-tchaikovsky = Чайковский
composer-traditional = Народная
composer-traditional-china = Народная, Китай
composer-traditional-england = Народная, Англия
composer-traditional-ireland = Народная, Ирландия
composer-traditional-japan = Народная, Япония
composer-traditional-scotland = Народная, Шотландия
composer-traditional-spain = Народная, Испания
composer-traditional-united-states = Народная, США
composer-traditional-wales = Народная, Уэльс
composer-verdi = Верди
composer-vivaldi = Вивальди

## The parts of a MIDI file

midi-part = Партия
midi-piano = Фортепиано
midi-electric-piano = Электропиано
midi-harpsichord = Клавесин
midi-clavinet = Клавинет
midi-celesta = Челеста
midi-glockenspiel = Колокольчики
midi-music-box = Музыкальная шкатулка
midi-vibraphone = Вибрафон
midi-marimba = Маримба
midi-xylophone = Ксилофон
midi-bells = Колокола
midi-dulcimer = Цимбалы
midi-organ = Орган
midi-accordion = Аккордеон
midi-harmonica = Губная гармоника
midi-guitar = Гитара
midi-electric-guitar = Электрогитара
midi-bass = Бас
midi-violin = Скрипка
midi-viola = Альт
midi-cello = Виолончель
midi-double-bass = Контрабас
midi-strings = Струнные
midi-harp = Арфа
midi-timpani = Литавры
midi-choir = Хор
midi-orchestra = Оркестр
midi-trumpet = Труба
midi-trombone = Тромбон
midi-tuba = Туба
midi-horn = Валторна
midi-brass = Медные
midi-saxophone = Саксофон
midi-oboe = Гобой
midi-english-horn = Английский рожок
midi-bassoon = Фагот
midi-clarinet = Кларнет
midi-piccolo = Пикколо
midi-flute = Флейта
midi-recorder = Блокфлейта
midi-pipes = Свирель
midi-whistle = Свисток
midi-ocarina = Окарина
midi-synth-lead = Синт-соло
midi-synth-pad = Синт-фон
midi-synth = Синтезатор
midi-sitar = Ситар
midi-banjo = Банджо
midi-shamisen = Сямисэн
midi-koto = Кото
midi-kalimba = Калимба
midi-bagpipes = Волынка
midi-fiddle = Фиддл
midi-shehnai = Шехнай
midi-steel-drums = Стальные барабаны
midi-percussion = Ударные
midi-effects = Эффекты

## The browser

browser-downloaded = Резервная копия передана в загрузки браузера.
browser-not-shared = Не удалось поделиться резервной копией. Попробуйте ещё раз.
browser-ready-to-share = Копия готова. Нажмите в любом месте, чтобы отправить её.
browser-no-sound = Браузер не смог включить звук. Для iPhone и iPad нужна iOS 16.4 или новее.
browser-started-empty = Результаты из браузера сами сюда не попадут. Чтобы перенести их, откройте игру в браузере, зайдите в «{ $settings }» и выберите «{ $export }». Затем восстановите копию здесь.
page-stopped = Работа Thumbcade остановлена.
page-needs = Нужен браузер с WebGL и WebAssembly. Для iPhone и iPad нужна iOS 16.4 или новее.
page-retry = Повторить
