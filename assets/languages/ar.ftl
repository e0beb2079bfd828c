### Arabic, model-made. docs/languages.md says how to correct it.

language-name = العربية

## Numbers, dates and lists

seconds = { $seconds } ث
date = { $day } { $month } { $year }
month-of-year = { $month } { $year }
months = يناير, فبراير, مارس, أبريل, مايو, يونيو, يوليو, أغسطس, سبتمبر, أكتوبر, نوفمبر, ديسمبر
short-months = يناير, فبراير, مارس, أبريل, مايو, يونيو, يوليو, أغسطس, سبتمبر, أكتوبر, نوفمبر, ديسمبر
weekdays = ن, ث, ر, خ, ج, س, ح
list-comma = { $others } و{ $next }
sentences = { $first } { $second }

## Everywhere

theme-mono = أحادي
theme-colorful = ملوّن
theme-night = ليلي
back = رجوع
dismiss = إغلاق
cancel = إلغاء
done = تم
share = مشاركة
play = العب
working = جارٍ معالجة الملف…
best = الأفضل: { $best }
no-best = لا رقم قياسي بعد
no-best-here = لا رقم قياسي بهذه الإعدادات
best-by-song = لكل مقطوعة رقمها القياسي
sound-is-off = الصوت مكتوم

## Home

continue = متابعة
daily = اليومي
challenge = تحدٍّ
scores = النتائج
settings = الإعدادات

## Setup and songs

mode = النمط
song = المقطوعة
songs = المقطوعات
shuffle = عشوائي
shuffle-detail = مقطوعة مختلفة في كل جولة
search = بحث
filter-all = الكل
filter-mine = لي
liked = المفضلة
filter-unplayed = الجديدة
no-song-found = لا توجد مقطوعة مطابقة.
import-song = استيراد مقطوعات
your-songs = مقطوعاتك
unnamed-song = مقطوعة مستوردة
deleted-song = مقطوعة محذوفة
delete = حذف
delete-song = هل تحذف هذه المقطوعة؟
delete-song-detail = ستُزال «{ $title }» من القائمة، وتبقى نتائجها.
runs-end = { $count ->
    [one] ستنتهي جولتها المتوقفة.
    [two] ستنتهي جولتاها المتوقفتان.
    [few] ستنتهي { $count } جولات متوقفة لها.
   *[other] ستنتهي { $count } جولة متوقفة لها.
}
imported = مستوردة
imported-count = تم استيراده: { $count }
not-imported-count = لم يُستورد: { $count }
had-already = كانت لديك من قبل.
chart-by = المخطط من { $author }
edit-song = تعديل
rename = تغيير الاسم
save = حفظ
tune = الجزء الذي تعزفه
tune-found = اللحن الذي وجده Thumbcade
hear-part = استمع إلى هذا الجزء
part-number = الجزء { $number }
practice = التدريب لا يسجّل رقمًا قياسيًا
practise = تدريب
practise-where = تدرّب على موضع الخطأ
from-to = من { $from } إلى { $to }
slips-marked = المقطوعة وعليها علامات مواضع الخطأ
red-marks = العلامات الحمراء تبيّن مواضع الخطأ
start-earlier = ابدأ أبكر
start-later = ابدأ لاحقًا
end-earlier = انتهِ أبكر
end-later = انتهِ لاحقًا
speed = السرعة
wait-for-me = انتظرني
wait-detail = تتوقف اللوحة عند كل بلاطة
loop = تكرار
tries-in-time = دقة المحاولات الأخيرة

## Play

pause = إيقاف مؤقت
paused = متوقفة مؤقتًا
score = النتيجة: { $score }
resume = متابعة
restart = من جديد
restart-detail = تنتهي هذه الجولة وتبدأ أخرى
exit = خروج
exit-detail = تُحفظ الجولة لوقت لاحق
help-detail = لن تسجّل هذه الجولة رقمًا قياسيًا
end-run = إنهاء الجولة
end-detail = تتوقف هنا وتظهر النتيجة
end-run-question = هل تنهي هذه الجولة؟
end-run-detail = تنتهي هنا وتُحفظ نتيجتها.
end-race-detail = تنتهي هنا. لا يُسجَّل الوقت إلا لسباق مكتمل.
end-stage-detail = تتوقف حيث هي، وتبقى نجومها.
end-unranked-detail = تتوقف حيث هي، ولا تسجّل رقمًا قياسيًا.
end-practice-detail = تنتهي هنا. التدريب لا يسجّل رقمًا قياسيًا.
end = إنهاء
paused-runs = الجولات المتوقفة
no-paused-runs = لا جولات متوقفة في هذه اللعبة.
played-for = مدة اللعب { $time }
get-ready = استعد
hearts = القلوب المتبقية: { $count }
beat = الهدف: { $target }
ahead-of-best = تسبق رقمك بـ{ $margin }
behind-best = خلف رقمك بـ{ $margin }
level-with-best = تعادل رقمك
ahead = متقدم { $margin }
behind = متأخر { $margin }
neck-and-neck = تعادل
to-pass = تجاوز: { $level }
to-match = الهدف: { $level }
against = ضد { $name }

## Results

won = أحسنت!
lost = انتهت اللعبة
ended = انتهت الجولة
ended-reason = أنهيتها بنفسك
practice-over = انتهى التدريب
finish-for-record = أكملها لتسجّل وقتًا
score-for-record = أحرز نقطة لتسجّل رقمًا قياسيًا
crowns = { $count ->
    [one] تاج واحد
    [two] تاجان
    [few] { $count } تيجان
    [many] { $count } تاجًا
   *[other] { $count } تاج
}
new-best = رقم قياسي جديد
no-slip = بلا أخطاء
all-perfect = كلها مثالية
first-record = أول رقم قياسي لك هنا
equals-best = عادلت رقمك القياسي
faster = أسرع من قبل بفارق { $margin }
better = أكثر من قبل بفارق { $margin }
short-of-best = الفارق عن رقمك ({ $best }): { $margin }
you-win = فزت!
friend-wins = فاز صديقك
named-wins = الفائز: { $name }
best-wins = فاز رقمك القياسي
a-draw = تعادل
by-margin = الفارق: { $margin }
same-result = النتيجة نفسها
not-finished = لم تصل إلى النهاية
you = أنت
friend = صديقك
led-until = تقدمت حتى { $time }
behind-until = تأخرت حتى { $time }
never-led = لم تتقدم قط
never-behind = لم تتأخر قط
rematch = جولة أخرى
send-back = أرسل ردًا
stars = { $count ->
    [one] نجمة واحدة
    [two] نجمتان
    [few] { $count } نجوم
   *[other] { $count } نجمة
}
last-runs = { $count ->
    [one] آخر جولة
    [two] آخر جولتين
    [few] آخر { $count } جولات
   *[other] آخر { $count } جولة
}
why = لماذا خسرت؟
show-sequence = اعرض التسلسل
sequence = التسلسل
watch-again = شاهد مجددًا
watch-best = شاهد أفضل جولاتك
watch-friend = شاهد جولة صديقك
your-best = رقمك القياسي
friends-run = جولة صديقك
race-it = سابقها
seek-back = رجوع 5 ثوانٍ
seek-on = تقديم 5 ثوانٍ
run-unplayable = لم يعد ممكنًا عرض هذه الجولة. نتيجتها باقية.
again = مجددًا
play-todays = العب جولة اليوم
next-song = المقطوعة التالية
next-named = التالي: { $title }
play-again = العب مجددًا
share-score = نتيجتي { $result } في { $app } ({ $run }). هل تتفوق عليّ؟ { $code }
share-time = زمني { $result } في { $app } ({ $run }). هل أنت أسرع؟ { $code }
share-answer = نتيجتي { $result } مقابل نتيجتك { $theirs } في { $app } ({ $run }). دورك: { $code }
share-stage = نتيجتي { $result } في { $app } ({ $run }). جرّب الجولة نفسها: { $code }
picture-beat = هل تتفوق عليّ؟ أدخل رمز التحدي هذا:
picture-faster = هل أنت أسرع؟ أدخل رمز التحدي هذا:
picture-try = العب الجولة نفسها. أدخل رمز التحدي هذا:
share-run = جرّب هذه الجولة من { $app } ({ $run }): { $code }

## The journey

journey = الرحلة
map = الخريطة
chapter = الفصل { $number }
chapter-first-steps = الخطوات الأولى
chapter-new-tricks = حيل جديدة
chapter-both-thumbs = بالإبهامين
chapter-finding-the-beat = مع الإيقاع
chapter-picking-up-speed = نزيد السرعة
chapter-long-haul = النفَس الطويل
chapter-full-speed = أقصى سرعة
chapter-mastery = الإتقان
stage-number = المرحلة { $number }
not-reached = لم تبلغها بعد
count-of = { $count } من { $mark }
stage-cleared = اجتزت المرحلة!
stage-missed = ليس هذه المرة
journey-done = اكتملت الرحلة!
stars-of = النجوم: { $count } من { $all }
stars-are-waiting = بقية النجوم تنتظرك على الخريطة.
goal-reached = بلغت الهدف
goal-is = الهدف: { $goal }
next-star = النجمة التالية: { $amount }
eased-star = الطريقة الأسهل تمنح نجمة واحدة
all-stars = كسبت كل النجوم
try-easier = جرّب الأسهل
easier = أسهل
skip-stage = تخطَّ المرحلة
look = الشكل
look-needs = { $count ->
    [one] اكسب نجمة في الرحلة
    [two] اكسب نجمتين في الرحلة
    [few] اكسب { $count } نجوم في الرحلة
   *[other] اكسب { $count } نجمة في الرحلة
}
new-look = شكل جديد: { $look }
new-look-detail = انقر لاستخدامه في { $game }
lesson-tap = انقر أدنى بلاطة ثم التي تليها. كل بلاطة تعزف نغمة.
lesson-repeat = راقب الأزرار وهي تضيء، ثم اضغطها بالترتيب نفسه.
lesson-swipe = اسحب في أي مكان لتنعطف. ابتعد عن الأشباح.
lesson-line = انقر كل بلاطة حين يلمس أسفلها الخط.
lesson-turn-back = اسحب في الاتجاه المعاكس لترجع فورًا.
lesson-two-thumbs = بعض البلاطات تأتي أزواجًا. استخدم إبهامًا لكل واحدة.
lesson-hold = أبقِ إبهامك على البلاطة الطويلة حتى تمتلئ.
lesson-turn-early = اسحب قبل المنعطف لتنعطف حين تبلغه.
lesson-reverse = اضغط الأزرار بالعكس، بدءًا من الأخير.
lesson-eat-ghosts = كُل قرصًا لتتمكن من أكل الأشباح للحظات.
lesson-combo = انقر دون انقطاع ليكبر تتابعك.
lesson-newest = يظهر الزر الجديد فقط. اضغطها كلها من البداية.
lesson-rush = أفرغ جانبًا من المتاهة لتظهر فاكهة.
lesson-hunters = لكل شبح من الأربعة طريقته في المطاردة.
lesson-whole-tune = الآن تعزف كل نغمات اللحن بنفسك.
lesson-limit = لديك ثلاث ثوانٍ لكل ضغطة.
lesson-chain = كُل حبّة بعد أخرى دون انقطاع لتزداد سرعتك.
lesson-perfect = النقرة على الخط تمامًا نقرة مثالية.
lesson-chords = في مستوى الخبير تحتاج التآلفات إلى الإبهامين معًا.

## Scores

runs = الجولات
wins = المكتملة
time-played = مدة اللعب
top-ten = أفضل عشر
place = المركز { $place }  ·  { $date }
no-scores = أكمل جولة لتظهر نتيجتها هنا.
no-ranked-run = المراحل تمنح نجومًا في الرحلة. العب من الشاشة الرئيسية لتسجّل رقمًا قياسيًا.
boards = الأنماط التي لعبتها
other-rules = قواعد سابقة
by-ear = بالسمع

## Daily

streak = أيام متتالية
longest-streak = الأطول
days-played = أيام اللعب
today = اليوم: الجولات نفسها للجميع
missed-yesterday = أمس: ما زال بإمكانك إنقاذ سلسلتك
yesterday = أمس: ما زالت متوقفة
played = لُعبت
todays-run = جولة اليوم
streak-rule = اليوم الذي تربح فيه ميدالية يُحتسب في سلسلتك
medals = الميداليات
bronze = البرونزية
    .summary = ميدالية برونزية
silver = الفضية
    .summary = ميدالية فضية
gold = الذهبية
    .summary = ميدالية ذهبية
no-medal = بلا ميدالية
next-medal = { $medal } تتطلب { $mark }
medal-with = { $medal }: { $detail }
calendar = التقويم
earlier-month = الشهر السابق
later-month = الشهر التالي
days = أيام اللعب: { $count }

## Challenges

type-code = اكتب رمزًا
type-another = اكتب رمزًا آخر
type-challenge = اكتب رمز تحدٍّ
paste = لصق
erase = مسح
code-hint = اكتب الرمز الذي في رسالة صديقك.
no-code = لا يوجد رمز تحدٍّ في الحافظة. انسخ رسالة صديقك أولًا.
message-without-code = لا يوجد رمز تحدٍّ في هذه الرسالة.
mistyped-code = الرمز خاطئ أو ناقص. راجعه حرفًا حرفًا.
newer-code = هذا الرمز من إصدار أحدث بقواعد مختلفة. حدّث التطبيق لتلعبه.
earlier-code = هذا الرمز من قواعد سابقة، وسيُلعب بالقواعد الحالية.
chart-differs = مخطط صديقك يختلف عن مخططك، فلا نتيجة تتفوق عليها.
song-missing = مقطوعة هذا التحدي ليست على هذا الهاتف. استورد الملف نفسه أولًا.
named-song-missing = مقطوعة «{ $title }» ليست على هذا الهاتف. استورد الملف نفسه أولًا.
run-cut = وصلت الجولة ناقصة، فتلعب ضد نتيجتها فقط.
run-of-other-rules = الجولة بقواعد أخرى، فتلعب ضد نتيجتها فقط.
score-differs = نتيجة الرمز لا تطابق الجولة. الجولة هي المعتمدة.
message-too-long = النص أطول من أن يكون تحديًا. انسخ رسالة صديقك فقط.

## Settings

theme = المظهر
theme-named = المظهر: { $name }
automatic = تلقائي
automatic-detail = حسب الوضع الداكن للنظام
language = اللغة
language-detail = حسب لغة النظام
background = الخلفية
background-plain = سادة
background-dots = نقاط
background-bubbles = فقاعات
background-ripples = تموّجات
background-stars = نجوم
picture = صورة
pick-picture = استخدم صورة من عندك
sound = الصوت
accompaniment = المصاحبة
accompaniment-detail = تتبع نقراتك في البلاطات
volume = مستوى الصوت
percent = { $percent }%
megabytes = { $count } ميغابايت
instrument = الآلة
pick-sound = استخدم صوتًا من عندك
compatibility = صوت التوافق
compatibility-detail = جرّبه إذا تقطّع الصوت
timing = التوقيت
output-speaker = مكبّر الصوت
output-wired = سماعات سلكية
output-bluetooth = صوت لاسلكي
timing-tap = انقر مع الدقات
timing-hint = أغمض عينيك إن ساعدك ذلك
timing-needs-sound = يجب أن تسمع الدقات
timing-turn-on = شغّله
timing-early = مبكر
timing-on-click = مع الدقة
timing-late = متأخر
timing-so-far = نحو { $ms } م.ث حتى الآن
timing-delay = تأخر الصوت: { $ms } م.ث
timing-effect = لكل مخرج صوت توقيته
timing-use = استخدمه
timing-too-few = النقرات قليلة جدًا
timing-scattered = النقرات غير منتظمة
timing-interrupted = انقطعت الدقات
timing-offset-late = تُحسب النقرات أبكر بـ{ $ms } م.ث
timing-offset-early = تُحسب النقرات متأخرة بـ{ $ms } م.ث
remove = إزالة
remove-picture = إزالة صورتك
remove-picture-question = هل تزيل صورتك؟
remove-sound = إزالة صوتك
remove-sound-question = هل تزيل صوتك؟
remove-detail = يحذف التطبيق نسخته، ويبقى ملفك الأصلي كما هو.
feel = الإحساس
vibration = الاهتزاز
rivals = المنافسون
show-rival = إظهار المنافس
rival-detail = تجري أفضل جولاتك أو جولة صديقك بجانبك
own-name = اسمك
own-name-detail = أضفه إلى التحديات التي تشاركها
reduce-motion = تقليل الحركة
reduced-by-system = مفعّل في النظام أيضًا
your-data = بياناتك
export = إنشاء نسخة احتياطية
export-detail = النتائج والمقطوعات والإعدادات والجولات المتوقفة
import = استعادة نسخة احتياطية
reset = مسح
reset-game = مسح نتائج { $game }
reset-all = مسح كل النتائج
reset-game-question = هل تمسح نتائج { $game }؟
reset-all-question = هل تمسح كل النتائج؟
reset-game-detail = تُمسح أرقامها القياسية ومجاميعها، ولا تعود إلا بنسخة احتياطية. تبقى سلسلة أيامك ورحلتك.
reset-all-detail = تُمسح الأرقام القياسية والمجاميع ورحلتك وسلسلة أيامك، ولا تعود إلا بنسخة احتياطية.
reset-paused-stages = وتُمسح المراحل المتوقفة أيضًا.
about = حول التطبيق
version = الإصدار { $version }
about-text = ثلاث ألعاب لإبهامين. بلا إعلانات ولا حساب ولا إنترنت.
trademarks = الاسمان Pac-Man وSimon علامتان تجاريتان لمالكيهما، ولا صلة لهم بهذا التطبيق.
licence = الترخيص
libraries = صُنع باستخدام
libraries-text = الخط هو Noto Sans، وحقوقه © 2012 لشركة Google Inc. كل مكتبة أدناه مستخدمة دون تعديل، ومصدرها منشور في حزمة Rust التي تحمل اسمها. انقر إحداها لقراءة ترخيصها.
privacy = الخصوصية
privacy-text = لا يجمع Thumbcade شيئًا ولا يتتبّع أحدًا. لا يغادر شيء هذا الجهاز إلا إذا شاركته أو نسخته احتياطيًا، أو أخذ النسخ الاحتياطي للجهاز نسخة منه.

## Screen readers

reader-turn-on = تفعيل دعم قارئ الشاشة
reader-page = الصفحة { $page } من { $pages }
reader-sentences = { $first }. { $second }
needs-sight = تحتاج إلى الرؤية
game-needs-sight = لا يمكن لعب هذه اللعبة دون رؤية.
mode-needs-sight = لا يمكن لعب هذا النمط دون رؤية. يمكن لعب هذه بالسمع: { $modes }.
run-needs-sight = لا يمكن لعب هذه الجولة دون رؤية. ارجع لإيقافها والخروج.
begin-in-silence = الصوت مكتوم. أوقف اللعب مؤقتًا لتشغيله.
lesson-hint = المس كلًا من المواضع الأربعة على الشاشة لتسمع نغمته واسمه.
button-for = { $action }: { $name }
chart-spoken = الأفضل { $best }، والأسوأ { $worst }. من الأحدث: { $runs }
histogram-spoken = نقرات مبكرة: { $early }. على الإيقاع: { $good }. متأخرة: { $late }.
retime-late = نقراتك متأخرة { $ms } م.ث
retime-early = نقراتك مبكرة { $ms } م.ث
retime-cause = يمكن للأغاني مراعاة ذلك
retime-done = تراعي الأغاني ذلك الآن
retime = اضبط
calendar-spoken = أيام اللعب، { $days }: { $dates }
streak-spoken = السلسلة: { $days }
daily-done = لعبت كل جولات اليوم
nothing-typed = لم يُكتب شيء

## Device check

check = فحص الجهاز
check-text = انقر الشاشة عشر ثوانٍ، مع لحن إن كان الصوت مفعّلًا. ثم يعرض التطبيق كيف يتعامل هذا الجهاز مع الصوت والإطارات واللمسات. يمكنك مشاركة ذلك مع من طلب منك الفحص.
check-start = ابدأ
check-again = أعد الفحص
check-tap = واصل النقر هنا
check-interrupted = انقطع الفحص، فلا نتائج له. ابدأه مجددًا وابقَ في التطبيق.
check-limits = هذه هي الأزمنة التي يراها التطبيق. تضيف الشاشة والسماعة تأخيرًا آخر.
check-unknown = لا يُقاس هنا
check-path = مخرج الصوت
check-no-sound = لم يكن مفتوحًا
check-burst = دفعة الصوت
check-burst-value = { $ms } م.ث ({ $frames } عند { $rate } هرتز)
check-underruns = انقطاعات الصوت
check-refresh = معدل التحديث
check-hertz = { $rate } هرتز
check-frames = زمن الإطار
check-spread = الوسيط { $median } م.ث، والأسوأ { $worst } م.ث
check-ms = { $ms } م.ث
check-output = مخرج الصوت
check-sound-delay = تأخر الصوت حسب النظام
check-screen-delay = تأخر الشاشة المحسوب
check-late = الإطارات المتأخرة
check-late-value = { $late } من { $all }
check-touch = من اللمسة إلى التطبيق
check-answer = من اللمسة إلى الإطار التالي
check-no-taps = لم تنقر
check-window = النافذة
check-window-value = العرض { $width } والارتفاع { $height } نقطة، الكثافة { $density }
check-insets = الحواف
check-insets-value = أعلى { $top }، يمين { $right }، أسفل { $bottom }، يسار { $left } نقطة

## Notices

scores-reset = مُسحت النتائج.
song-imported = مقطوعتك الآن «{ $title }».
notes-lost = ملفها تالف، فضاعت بعض النغمات.
charts-left-out = مخططات تُركت لأنها ليست لأربعة مسارات: { $count }.
charted-by-the-app = صنع التطبيق لها مخططاته.
chords-thinned = خُفّفت التآلفات إلى بلاطتين لتناسب إبهامين.
song-known = هذه المقطوعة لديك باسم «{ $title }»، وقد اختيرت الآن.
song-lost = تعذّرت قراءة المقطوعة «{ $title }» من هذا الهاتف. استوردها مجددًا.
choose-file = اختر الملف
too-many-songs = الحد الأقصى للمقطوعات المستوردة { $count }. احذف واحدة أولًا.
sound-imported = تعزف البلاطات الآن بصوتك.
sound-lost = لم يعد صوتك على هذا الهاتف. يمكنك اختياره مجددًا من الإعدادات.
picture-lost = لم تعد صورتك على هذا الهاتف. يمكنك اختيارها مجددًا من الإعدادات.
picture-and-sound-lost = لم تعد صورتك وصوتك على هذا الهاتف. يمكنك اختيارهما مجددًا من الإعدادات.
exported = حُفظت النسخة الاحتياطية.
backup-lacks = فيها كل النتائج، لكن تنقصها هذه الملفات: { $list }.
restored = استُعيدت النسخة. المُضاف: { $list }.
list-and = { $others } و{ $last }
runs-came = { $count ->
    [one] جولة واحدة
    [two] جولتان
    [few] { $count } جولات
   *[other] { $count } جولة
}
records-came = أرقام قياسية
songs-came = { $count ->
    [one] مقطوعة واحدة
    [two] مقطوعتان
    [few] { $count } مقطوعات
   *[other] { $count } مقطوعة
}
paused-came = { $count ->
    [one] جولة متوقفة
    [two] جولتان متوقفتان
    [few] { $count } جولات متوقفة
   *[other] { $count } جولة متوقفة
}
settings-came = إعداداتك
nothing-came = ليس في هذه النسخة جولات أو مقطوعات تُضاف إلى هذا الهاتف.
settings-restored = طُبّقت إعدادات النسخة الاحتياطية.
songs-left-out = المقطوعات التي لم تجد مكانًا: { $count }.
paused-left-out = الحد الأقصى للجولات المتوقفة { $limit }. بقي في النسخة: { $count }.
paused-finished = جولات متوقفة كانت قد انتهت في النسخة: { $count }.
use-settings-question = هل تستخدم إعدادات النسخة الاحتياطية؟
use-settings-detail = سيتغير ما يلي: { $list }.
game-options = خيارات اللعب
use-settings = استخدمها
keep-settings = أبقِ إعداداتي
not-a-song = هذا الملف ليس مقطوعة ولا نسخة احتياطية. اختر تسجيلًا مثل MP3 أو ملف MIDI أو مخططًا من osu! أو StepMania.
not-a-backup = هذا الملف ليس نسخة احتياطية من Thumbcade. لم يتغيّر شيء.
damaged-backup = هذه النسخة تالفة أو ناقصة. لم يتغيّر شيء.
newer-backup = هذه النسخة من إصدار أحدث. حدّث التطبيق لاستعادتها.
file-timed-out = استغرق الملف أكثر من دقيقتين، فتوقف التطبيق عن انتظاره.
cannot-read = تعذّرت قراءة الملف: { $cause }.
cannot-write = تعذّرت كتابة الملف: { $cause }.
cannot-save = تعذّر حفظ آخر تغييراتك: { $cause }. يواصل التطبيق المحاولة.
cannot-keep = تعذّر حفظ «{ $name }»: { $cause }. نتائجك محفوظة، ويواصل التطبيق المحاولة.
storage-silent = وحدة تخزين الهاتف لا تستجيب.
save-recovered = كان ملف الحفظ تالفًا، فاستُخدمت آخر نسخة سليمة منه.
save-lost = كان ملف الحفظ تالفًا ولا نسخة سليمة منه. وُضع جانبًا، ويمكنك استعادة نسخة احتياطية من الإعدادات.
save-newer = ملف الحفظ من إصدار أحدث وتُرك كما هو. حدّث التطبيق لحفظ النتائج الجديدة.
save-unreadable = تعذّرت قراءة ملف الحفظ وتُرك كما هو: { $cause }.
run-lost = تعذّرت متابعة الجولة المتوقفة. نتائجك في أمان.
run-newer = هذه الجولة المتوقفة من إصدار أحدث. حدّث التطبيق لمتابعتها.
run-moved = تابعت تلك الجولة في نافذة أخرى.
run-ended = أُنهيت جولة متوقفة.
undo = تراجع
copied = نُسخ إلى الحافظة.
no-picker = تعذّر فتح منتقي الملفات. يحتاج في Linux إلى zenity أو kdialog.
crashed = تعطّل Thumbcade في المرة الماضية. مشاركة التقرير تساعد على إصلاحه.
from-photos = مكتبة الصور
from-files = الملفات

## Why a file could not be read or written

cause-not-found = الملف أو المجلد غير موجود
cause-denied = لا إذن بالوصول
cause-full = لا مساحة على الجهاز
cause-folder = هذا مجلد
cause-read-only = التخزين للقراءة فقط
cause-too-large = الملف كبير جدًا
cause-other = { $cause }

## Instruments, and why a file was refused

instrument-piano = بيانو كبير
instrument-electric = بيانو كهربائي
instrument-music-box = صندوق موسيقى
instrument-chiptune = نغمات إلكترونية
instrument-own = صوتك
file-empty = الملف فارغ.
file-too-big = الملف كبير جدًا: الحد { $limit } ميغابايت.
file-cut-off = الملف مقطوع قبل نهايته. جرّب نسخه مجددًا.
file-damaged = الملف تالف.
file-protected = الملف محمي من النسخ، فلا يشغّله إلا التطبيق الذي باعه.
recording-too-long = التسجيل طويل جدًا: الحد { $limit } دقيقة.
recording-too-short = التسجيل أقصر من أن يُلعب.
recording-silent = لا صوت في التسجيل.
recording-not-music = يبدو هذا كلامًا أو ضجيجًا. لم يجد التطبيق إيقاعًا ولا لحنًا يضع عليه البلاطات.
zip-too-many-files = في الملف المضغوط ملفات كثيرة جدًا: الحد { $limit }.
zip-too-big = حجم الملف المضغوط بعد فكّه كبير جدًا: الحد لمثله { $limit } ميغابايت.
zip-password = الملف المضغوط محمي بكلمة مرور. فكّه أولًا.
zip-method = يستخدم الملف المضغوط طريقة ضغط نادرة. فكّه أولًا.
not-a-chart = هذا الملف ليس مخططًا من osu! أو StepMania.
too-many-charts = للمقطوعة مخططات كثيرة جدًا: الحد { $limit }.
too-many-tempos = تغيّرات السرعة في المخطط كثيرة جدًا: الحد { $limit }.
chart-needs-sound = يحتاج هذا المخطط إلى صوته «{ $name }». اختر الملفين معًا.
chart-names-no-sound = لا يذكر هذا المخطط صوتًا. اختره مع ملف صوت واحد.
no-room-to-open = لا تكفي الذاكرة لفتح الملف. أغلق التطبيق تمامًا ثم حاول مجددًا.
not-midi = هذا ليس ملف MIDI. اختر ملفًا بامتداد mid أو kar.
no-melody = لا لحن في الملف: فيه طبول فقط، أو لا نغمات فيه أصلًا.
song-too-long = المقطوعة طويلة جدًا: الحد { $limit } نغمة.
midi-too-many-notes = نغمات الملف كثيرة جدًا: الحد { $limit }.
midi-too-rich = المقطوعة أكبر من أن تُحفظ: الحد { $limit } ميغابايت.
not-sound = لا يعرف التطبيق هذا النوع من ملفات الصوت. اختر WAV أو MP3 أو Ogg Vorbis أو Opus أو FLAC أو M4A أو AIFF أو CAF.
sound-browser = لا يستطيع هذا المتصفح فتح الملف كصوت. قد يكون تالفًا. جرّب WAV أو MP3.
sound-rate = معدل عينات الصوت { $rate } هرتز، ويجب أن يكون بين { $low } و{ $high } هرتز.
sound-encoding = ترميز الصوت غير مدعوم. احفظه بصيغة WAV عادية أو MP3 وحاول مجددًا.
sound-silent = لا شيء يُسمع في أول { $seconds } ث من الملف.
not-a-picture = هذا الملف ليس صورة JPEG أو PNG أو WebP.
picture-heic = لا يفتح هذا الجهاز صورة HEIC هذه. احفظها بصيغة JPEG أولًا.
picture-undecodable = لا يستطيع هذا الجهاز فتح الملف كصورة. قد يكون تالفًا.
picture-damaged = هذه الصورة تالفة أو ناقصة.
picture-rare-jpeg = هذا نوع نادر من JPEG. احفظها مجددًا بصيغة JPEG عادية.
picture-too-many-pixels = هذه الصورة كبيرة جدًا. الحد { $limit } ميغابكسل.
picture-too-long = هذه الصورة طويلة جدًا. الحد { $limit } بكسل للضلع.

## Tiles

tiles-title = البلاطات
tiles-tagline = انقر البلاطات
tiles-classic = كلاسيكي
tiles-classic-how = انقر البلاطات بسرعة، بدءًا من الأسفل.
tiles-endless = بلا نهاية
tiles-endless-how = انقر البلاطات وهي تتسارع.
tiles-zen = زِن
tiles-zen-how = انقر أكبر عدد قبل انتهاء الوقت.
tiles-song = عزف
tiles-song-how = انقر كل بلاطة حين تبلغ الخط.
tiles-encore = إعادة
tiles-encore-how = اعزف ثلاث دورات، كل واحدة أسرع.
tiles-length = البلاطات
tiles-blocks-25 = 25
    .summary = 25 بلاطة
tiles-blocks-50 = 50
    .summary = 50 بلاطة
tiles-blocks-100 = 100
    .summary = 100 بلاطة
tiles-time = الوقت
tiles-seconds-15 = 15 ث
    .summary = 15 ثانية
tiles-seconds-30 = 30 ث
    .summary = 30 ثانية
tiles-seconds-60 = 60 ث
    .summary = 60 ثانية
tiles-level = المستوى
tiles-easy = سهل
tiles-normal-level = عادي
tiles-expert = خبير
tiles-speed = السرعة
tiles-slow = بطيئة
    .summary = سرعة بطيئة
tiles-normal = عادية
    .summary = سرعة عادية
tiles-fast = عالية
    .summary = سرعة عالية
tiles-tempo-75 = 75%
    .summary = السرعة 75%
tiles-tempo-100 = 100%
    .summary = السرعة 100%
tiles-tempo-120 = 120%
    .summary = السرعة 120%
tiles-pattern = الترتيب
tiles-random = عشوائي
tiles-stairs = درج
tiles-zigzag = متعرّج
tiles-melody = لحن
tiles-holds = مطوّل
tiles-doubles = مزدوج
tiles-spacing = التباعد
tiles-dense = متلاصق
tiles-gaps = بفراغات
tiles-practice = التدريب
tiles-practice-off = لا
    .summary = بلا تدريب
tiles-practice-on = نعم
    .summary = تدريب
tiles-blocks = { $count ->
    [one] بلاطة واحدة
    [two] بلاطتان
    [few] { $count } بلاطات
   *[other] { $count } بلاطة
}
tiles-points = { $count ->
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $count } نقاط
   *[other] { $count } نقطة
}
tiles-far-left = مسار أقصى اليسار
tiles-middle-left = المسار الأوسط الأيسر
tiles-middle-right = المسار الأوسط الأيمن
tiles-far-right = مسار أقصى اليمين
tiles-lesson = تعرّف على المسارات
tiles-by-ear = تمتد على الشاشة أربعة مسارات، تعلو نغماتها من اليسار إلى اليمين. تعلن نغمة عن كل بلاطة: المس أي موضع في مسارها. اترك فاصلًا قصيرًا بين اللمسات. السرعة البطيئة تمنحك أطول وقت.
tiles-begin-by-ear = { $place }: المسه لتبدأ.
tiles-ready = انقر أدنى بلاطة لتبدأ
tiles-song-ready = انقر كل بلاطة حين تبلغ الخط
tiles-start = ابدأ
tiles-touch-to-start = انقر لتبدأ
tiles-skip = تخطَّ المقدمة
tiles-combo = تتابع ×{ $count }
tiles-gain = +{ $count }
tiles-to-go = بقي { $count }
tiles-on-pace = تعادل
tiles-rows-a-second = { $speed } صف/ث
tiles-lap = الدورة { $lap } · { $percent }%
tiles-perfect = مثالي
tiles-great = رائع
tiles-good = جيد
tiles-times = ×{ $count }
tiles-pauses-left = التوقفات المتبقية: { $count }. إن تجاوزت الحد فلا رقم قياسي ولا نجوم جديدة.
tiles-race-pauses-left = التوقفات المتبقية: { $count }. كل توقف تأخذه يكلّفك { $time }. إن تجاوزت الحد فلا رقم قياسي ولا نجوم جديدة.
tiles-endless-pauses-left = التوقفات المتبقية: { $count }. بعد كل توقف تأخذه { $time } بلا نقاط. إن تجاوزت الحد فلا رقم قياسي ولا نجوم جديدة.
tiles-no-points = لا نقاط بعد
tiles-too-many-pauses = توقفات كثيرة: لا رقم قياسي ولا نجوم جديدة
tiles-mistakes = الأخطاء: { $count }
tiles-part-done = { $done } من { $all }
tiles-tapped-blank = نقرت مكانًا فارغًا
tiles-missed-block = فاتتك بلاطة
tiles-all-tapped = نقرت كل البلاطات
tiles-time-up = انتهى الوقت
tiles-song-played = عزفت المقطوعة كاملة
tiles-encore-played = عزفت الدورات الثلاث
tiles-third-star-needs = اعزف { $percent }% على الإيقاع لثلاث نجوم
tiles-pauses-cost = كلّفتك التوقفات { $time }
tiles-practice-over = انتهى التدريب
tiles-in-time = الدقة { $count }%
tiles-so-many-in-time = { $count } من { $all } على الإيقاع
tiles-of-the-song = { $count }% من المقطوعة
tiles-early = مبكر
tiles-on-the-beat = مثالي
tiles-late = متأخر
tiles-practised = { $count ->
    [one] أنهيتها بخطأ واحد
    [two] أنهيتها بخطأين
    [few] أنهيتها مع { $count } أخطاء
    [many] أنهيتها مع { $count } خطأً
   *[other] أنهيتها مع { $count } خطأ
}
tiles-tap-rate = نقرة/ث
tiles-best-combo = أفضل تتابع
tiles-points-label = النقاط
tiles-blocks-label = البلاطات
tiles-plain = سادة
tiles-keys = مفاتيح البيانو
tiles-notes = نوتات
tiles-gems = جواهر
tiles-score-goal = { $count ->
    [one] أحرز نقطة
    [two] أحرز نقطتين
    [few] أحرز { $count } نقاط
   *[other] أحرز { $count } نقطة
}
tiles-blocks-goal = { $count ->
    [one] انقر بلاطة
    [two] انقر بلاطتين
    [few] انقر { $count } بلاطات
   *[other] انقر { $count } بلاطة
}
tiles-combo-goal = حقّق تتابعًا من { $count }
tiles-in-a-row = { $count } على التوالي
tiles-holds-goal = { $count ->
    [one] اضغط مطوّلًا على بلاطة طويلة
    [two] اضغط مطوّلًا على بلاطتين طويلتين
    [few] اضغط مطوّلًا على { $count } بلاطات طويلة
   *[other] اضغط مطوّلًا على { $count } بلاطة طويلة
}
tiles-holds-amount = { $count ->
    [one] ضغطة مطوّلة
    [two] ضغطتان مطوّلتان
    [few] { $count } ضغطات مطوّلة
   *[other] { $count } ضغطة مطوّلة
}
tiles-doubles-goal = { $count ->
    [one] انقر زوجًا
    [two] انقر زوجين
    [few] انقر { $count } أزواج
    [many] انقر { $count } زوجًا
   *[other] انقر { $count } زوج
}
tiles-doubles-amount = { $count ->
    [one] زوج واحد
    [two] زوجان
    [few] { $count } أزواج
    [many] { $count } زوجًا
   *[other] { $count } زوج
}
tiles-perfects-goal = { $count ->
    [one] حقّق نقرة مثالية
    [two] حقّق نقرتين مثاليتين
    [few] حقّق { $count } نقرات مثالية
   *[other] حقّق { $count } نقرة مثالية
}
tiles-perfects = { $count ->
    [one] نقرة مثالية
    [two] نقرتان مثاليتان
    [few] { $count } نقرات مثالية
   *[other] { $count } نقرة مثالية
}
tiles-accuracy-goal = اعزف { $count }% من المقطوعة على الإيقاع
tiles-stars-goal = { $count ->
    [one] اكسب نجمة
    [two] اكسب نجمتين
    [few] اكسب { $count } نجوم
   *[other] اكسب { $count } نجمة
}
tiles-stars = { $count ->
    [one] نجمة واحدة
    [two] نجمتان
    [few] { $count } نجوم
   *[other] { $count } نجمة
}
tiles-crowns-goal = { $count ->
    [one] اكسب تاجًا
    [two] اكسب تاجين
    [few] اكسب { $count } تيجان
    [many] اكسب { $count } تاجًا
   *[other] اكسب { $count } تاج
}
tiles-crowns = { $count ->
    [one] تاج واحد
    [two] تاجان
    [few] { $count } تيجان
    [many] { $count } تاجًا
   *[other] { $count } تاج
}
tiles-seconds-goal = { $count ->
    [one] اصمد ثانية
    [two] اصمد ثانيتين
    [few] اصمد { $count } ثوانٍ
   *[other] اصمد { $count } ثانية
}
tiles-seconds = { $count ->
    [one] ثانية واحدة
    [two] ثانيتان
    [few] { $count } ثوانٍ
   *[other] { $count } ثانية
}
tiles-pace-goal = أنهِها بمعدل { $count } نقرة في الدقيقة
tiles-pace = { $count } نقرة في الدقيقة

## Simon Says

simon-title = سايمون
simon-tagline = كرّر التسلسل
simon-classic = كلاسيكي
simon-classic-how = راقب الأزرار ثم كرّرها.
simon-reverse = معكوس
simon-reverse-how = راقب ثم كرّر بالعكس.
simon-newest = الجديد فقط
simon-newest-how = شاهد الزر الجديد ثم كرّر الكل.
simon-pass = بالتناوب
simon-pass-how = تناوبا على التكرار وإضافة زر.
simon-goal = الهدف
simon-no-goal = بلا
    .summary = بلا هدف
simon-goal-8 = 8
    .summary = الهدف 8
simon-goal-14 = 14
    .summary = الهدف 14
simon-goal-20 = 20
    .summary = الهدف 20
simon-goal-31 = 31
    .summary = الهدف 31
simon-limit = الوقت لكل ضغطة
simon-no-limit = بلا حد
    .summary = بلا حد زمني
simon-limit-3 = 3 ث
    .summary = 3 ث لكل ضغطة
simon-level = المستوى { $count }
simon-level-in-sentence = المستوى { $count }
simon-levels = { $count ->
    [one] مستوى واحد
    [two] مستويان
    [few] { $count } مستويات
   *[other] { $count } مستوى
}
simon-best = الأفضل: { $best }
simon-goal-of = الهدف: { $goal }
simon-circle = دائرة
simon-triangle = مثلث
simon-square = مربع
simon-diamond = معيّن
simon-top-left = أعلى اليسار، دائرة
simon-top-right = أعلى اليمين، مثلث
simon-bottom-left = أسفل اليسار، مربع
simon-bottom-right = أسفل اليمين، معيّن
simon-lesson = تعرّف على الأزرار
simon-by-ear = في أسفل الشاشة أربعة أزرار على شكل مربع، لكل منها نغمته. استمع، وبعد الرنّة المسها بالترتيب. لمسة واحدة تضغط الزر، واترك فاصلًا قصيرًا بين اللمسات. في نمط «بالتناوب» تطلب منك رنّة صاعدة إضافة زر.
simon-begin-by-ear = المس وسط الشاشة لتبدأ.
simon-ready = انقر لتبدأ
simon-watch = راقب
simon-your-turn = دورك
simon-your-turn-backwards = دورك، بالعكس
simon-player-watch = اللاعب { $player }، راقب
simon-player-repeat = دور اللاعب { $player }
simon-pass-to = مرّر إلى اللاعب { $player }
simon-begin-when-ready = كرّر الأزرار ({ $count }) حين تستعد
simon-added = جديد
simon-player-add = اللاعب { $player }، أضف زرًا
simon-player-wins = فاز اللاعب { $player }
simon-wrong-pad = زر خاطئ
simon-too-slow = تأخرت
simon-won = فزت!
simon-circle-due = كان الدور على الدائرة
simon-triangle-due = كان الدور على المثلث
simon-square-due = كان الدور على المربع
simon-diamond-due = كان الدور على المعيّن
simon-none-added = لم يُضف أي زر
simon-reason = { $ending }: { $due }
simon-goal-reached = بلغت الهدف
simon-help = شاهد التسلسل مجددًا
simon-helped = لا رقم قياسي: شاهدت التسلسل مجددًا
simon-presses = الضغطات
simon-pace = لكل ضغطة
simon-played = مدة اللعب
simon-lamps = مصابيح
simon-level-goal = أكمل المستوى { $count }

## Pac-Man

pacman-title = باك مان
pacman-tagline = اسحب للتوجيه
pacman-original = الأصلي
pacman-original-how-to = اسحب لتأكل كل الحبّات وتتفادى الأشباح.
pacman-arcade = أركيد
pacman-arcade-how-to = اعبر متاهة بعد أخرى والأشباح تطاردك.
pacman-rush = اندفاع
pacman-rush-how-to = أفرغ جانبًا ثم كُل فاكهته. لديك 3 دقائق.
pacman-endless = بلا نهاية
pacman-endless-how-to = أفرغ متاهة جديدة كل مرة واختر قواك.
pacman-speed = السرعة
pacman-dpad = أزرار الاتجاه
pacman-normal = عادية
    .summary = سرعة عادية
pacman-relaxed = هادئة
    .summary = سرعة هادئة
pacman-gentle = لطيفة
    .summary = أشباح لطيفة
pacman-dpad-off = بلا
    .summary = بلا أزرار اتجاه
pacman-dpad-left = يسار
    .summary = الأزرار على اليسار
pacman-dpad-right = يمين
    .summary = الأزرار على اليمين
pacman-up = أعلى
pacman-left = يسار
pacman-down = أسفل
pacman-right = يمين
pacman-swipe-to-start = اسحب لتبدأ
pacman-press-to-start = اضغط لتبدأ
pacman-swipe-anywhere = اسحب في أي مكان
pacman-get-ready = استعد
pacman-level = المستوى { $count }
pacman-chain = سلسلة ×{ $count }
pacman-gain = +{ $count }
pacman-last-life = الفرصة الأخيرة
pacman-time-up = انتهى الوقت
pacman-to-go = بقي { $count }
pacman-points = { $count ->
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $count } نقاط
   *[other] { $count } نقطة
}
pacman-game-over = انتهت اللعبة
pacman-you-win = فزت
pacman-cleared = أكلت كل الحبّات والأقراص
pacman-lasted = صمدت الدقائق الثلاث كلها
pacman-caught = { $count ->
    [one] أُمسك بك وقد بقيت حبّة واحدة
    [two] أُمسك بك وقد بقيت حبّتان
    [few] أُمسك بك وقد بقيت { $count } حبّات
   *[other] أُمسك بك وقد بقيت { $count } حبّة
}
pacman-caught-by = أمسك بك { $ghost } في المستوى { $level }
pacman-caught-by-with-time = أمسك بك { $ghost } وقد بقي { $time }
pacman-caught-as-pellet-ended = أُمسك بك فور انتهاء مفعول القرص
pacman-caught-by-revived = أمسك بك شبح خرج لتوّه من البيت
pacman-the-chaser = المطارِد
pacman-the-ambusher = المتربّص
pacman-the-flanker = المراوغ
pacman-the-drifter = الشارد
pacman-chaser = المطارِد
pacman-chaser-habit = يتبعك
pacman-ambusher = المتربّص
pacman-ambusher-habit = يعترضك
pacman-flanker = المراوغ
pacman-flanker-habit = يلتفّ
pacman-drifter = الشارد
pacman-drifter-habit = يبتعد
pacman-choose = اختر قوة
pacman-feast = وليمة
pacman-feast-line = يدوم مفعول الأقراص ضعف المدة
pacman-magnet = مغناطيس
pacman-magnet-line = تنجذب إليك الحبّات القريبة
pacman-shield = درع
pacman-shield-line = يصدّ شبحًا واحدًا في كل متاهة
pacman-gate = بوابة
pacman-gate-line = النفق لك وحدك
pacman-dash = انطلاق
pacman-dash-line = تتحرك أسرع
pacman-frost = صقيع
pacman-frost-line = تبطؤ الأشباح المطارِدة قربك
pacman-bounty = مكافأة
pacman-bounty-line = نقاط الأشباح ثلاثة أضعاف
pacman-gold = ذهب
pacman-gold-line = نقاط الحبّات مضاعفة
pacman-harvest = حصاد
pacman-harvest-line = تبقى الفاكهة وتعمل كالقرص
pacman-lock = قفل
pacman-lock-line = تبقى الأشباح في بيتها أطول
pacman-dots-stat = الحبّات
pacman-ghosts-stat = الأشباح
pacman-time-stat = الوقت
pacman-chain-stat = أفضل سلسلة
pacman-lives = الفرص الباقية: { $count }
pacman-neon = نيون
pacman-hedge = سياج
pacman-ember = جمر
pacman-score-goal = { $count ->
    [one] أحرز نقطة
    [two] أحرز نقطتين
    [few] أحرز { $count } نقاط
   *[other] أحرز { $count } نقطة
}
pacman-dots-goal = { $count ->
    [one] كُل حبّة
    [two] كُل حبّتين
    [few] كُل { $count } حبّات
   *[other] كُل { $count } حبّة
}
pacman-dots = { $count ->
    [one] حبّة واحدة
    [two] حبّتان
    [few] { $count } حبّات
   *[other] { $count } حبّة
}
pacman-ghosts-goal = { $count ->
    [one] كُل شبحًا
    [two] كُل شبحين
    [few] كُل { $count } أشباح
    [many] كُل { $count } شبحًا
   *[other] كُل { $count } شبح
}
pacman-ghosts = { $count ->
    [one] شبح واحد
    [two] شبحان
    [few] { $count } أشباح
    [many] { $count } شبحًا
   *[other] { $count } شبح
}
pacman-fruit-goal = { $count ->
    [one] كُل ثمرة
    [two] كُل ثمرتين
    [few] كُل { $count } ثمرات
   *[other] كُل { $count } ثمرة
}
pacman-fruit = { $count ->
    [one] ثمرة واحدة
    [two] ثمرتان
    [few] { $count } ثمرات
   *[other] { $count } ثمرة
}
pacman-early-turns-goal = { $count ->
    [one] اسحب قبل منعطف
    [two] اسحب قبل منعطفين
    [few] اسحب قبل { $count } منعطفات
    [many] اسحب قبل { $count } منعطفًا
   *[other] اسحب قبل { $count } منعطف
}
pacman-early-turns = { $count ->
    [one] انعطافة مبكرة
    [two] انعطافتان مبكرتان
    [few] { $count } انعطافات مبكرة
   *[other] { $count } انعطافة مبكرة
}
pacman-reversals-goal = { $count ->
    [one] ارجع للخلف مرة
    [two] ارجع للخلف مرتين
    [few] ارجع للخلف { $count } مرات
   *[other] ارجع للخلف { $count } مرة
}
pacman-reversals = { $count ->
    [one] رجعة واحدة
    [two] رجعتان
    [few] { $count } رجعات
   *[other] { $count } رجعة
}
pacman-seconds-goal = { $count ->
    [one] اصمد ثانية
    [two] اصمد ثانيتين
    [few] اصمد { $count } ثوانٍ
   *[other] اصمد { $count } ثانية
}
pacman-seconds = { $count ->
    [one] ثانية واحدة
    [two] ثانيتان
    [few] { $count } ثوانٍ
   *[other] { $count } ثانية
}
pacman-level-goal = ابلغ المستوى { $count }
pacman-level-reached = المستوى { $count }
pacman-chain-goal = { $count ->
    [one] كُل حبّة على التوالي
    [two] كُل حبّتين على التوالي
    [few] كُل { $count } حبّات على التوالي
   *[other] كُل { $count } حبّة على التوالي
}
pacman-chain-length = سلسلة من { $count }

## Songs that have a usual name in this language

song-title-air = لحن على وتر صول
song-title-amazing-grace = النعمة المدهشة
song-title-arabesque = أرابيسك
song-title-auld-lang-syne = نشيد الوداع
song-title-blue-danube = الدانوب الأزرق
song-title-brahms-waltz = فالس في لا بيمول
song-title-canon-in-d = كانون في ري
song-title-cello-prelude = متتالية التشيلو الأولى
song-title-clair-de-lune = ضوء القمر
song-title-deck-the-halls = زيّنوا القاعات
song-title-easy-winners = الفائزون بسهولة
song-title-entertainer = المُسلّي
song-title-fifth-symphony = السيمفونية الخامسة
song-title-first-noel = الميلاد الأول
song-title-fur-elise = من أجل إليزة
song-title-greensleeves = الأكمام الخضراء
song-title-gymnopedie = جيمنوبيدي الأولى
song-title-irish-washerwoman = الغسّالة الأيرلندية
song-title-jasmine-flower = زهرة الياسمين
song-title-jingle-bells = رنّي يا أجراس
song-title-joy-to-the-world = الفرح للعالم
song-title-kalinka = كالينكا
song-title-la-donna = المرأة متقلّبة
song-title-little-night-music = موسيقى ليلية صغيرة
song-title-londonderry-air = لحن لندنديري
song-title-lullaby = تهويدة
song-title-maple-leaf-rag = ورقة القيقب
song-title-minuet-in-g = مينويت في صول
song-title-moonlight = سوناتا ضوء القمر
song-title-mountain-king = في قاعة ملك الجبل
song-title-new-world = لارغو العالم الجديد
song-title-nocturne = ليلية في مي بيمول
song-title-ode-to-joy = نشيد الفرح
song-title-oh-susanna = يا سوزانا
song-title-old-french-song = أغنية فرنسية قديمة
song-title-prelude-in-c = مقدمة في دو
song-title-sailors-hornpipe = رقصة البحّار
song-title-saints = مسيرة القديسين
song-title-sakura = ساكورا
song-title-scotland-the-brave = اسكتلندا الشجاعة
song-title-silent-night = ليلة هادئة
song-title-sonata-facile = السوناتا السهلة
song-title-spanish-romance = رومانس إسباني
song-title-spring = الربيع
song-title-toreador = مقدمة كارمن
song-title-traumerei = أحلام
song-title-turkish-march = المارش التركي
song-title-twinkle = تلألئي يا نجمة

## Composers

composer-bach = باخ
composer-beethoven = بيتهوفن
composer-bizet = بيزيه
composer-brahms = برامز
composer-burgmller = بورغمولر
composer-chopin = شوبان
composer-debussy = ديبوسي
composer-dvok = دفورجاك
composer-foster = فوستر
composer-grieg = غريغ
composer-gruber = غروبر
composer-joplin = جوبلن
composer-larionov = لاريونوف
composer-mason-after-handel = ماسون، عن هاندل
composer-mozart = موزارت
composer-pachelbel = باخلبل
composer-petzold = بيتسولد
composer-pierpont = بيربونت
composer-satie = ساتي
composer-schumann = شومان
composer-strauss = شتراوس
composer-tchaikovsky = تشايكوفسكي
composer-traditional = من التراث
composer-traditional-china = تراث صيني
composer-traditional-england = تراث إنجليزي
composer-traditional-ireland = تراث أيرلندي
composer-traditional-japan = تراث ياباني
composer-traditional-scotland = تراث اسكتلندي
composer-traditional-spain = تراث إسباني
composer-traditional-united-states = تراث أمريكي
composer-traditional-wales = تراث ويلزي
composer-verdi = فيردي
composer-vivaldi = فيفالدي

## The parts of a MIDI file

midi-part = الجزء
midi-piano = بيانو
midi-electric-piano = بيانو كهربائي
midi-harpsichord = هاربسيكورد
midi-clavinet = كلافينت
midi-celesta = سيليستا
midi-glockenspiel = غلوكنشبيل
midi-music-box = صندوق موسيقى
midi-vibraphone = فيبرافون
midi-marimba = ماريمبا
midi-xylophone = إكسيليفون
midi-bells = أجراس
midi-dulcimer = سنطور
midi-organ = أرغن
midi-accordion = أكورديون
midi-harmonica = هارمونيكا
midi-guitar = غيتار
midi-electric-guitar = غيتار كهربائي
midi-bass = باص
midi-violin = كمان
midi-viola = فيولا
midi-cello = تشيلو
midi-double-bass = كونترباص
midi-strings = وتريات
midi-harp = قيثارة
midi-timpani = تيمباني
midi-choir = جوقة
midi-orchestra = أوركسترا
midi-trumpet = ترومبيت
midi-trombone = ترومبون
midi-tuba = توبا
midi-horn = بوق فرنسي
midi-brass = نحاسيات
midi-saxophone = ساكسفون
midi-oboe = أوبوا
midi-english-horn = كور إنجليزي
midi-bassoon = باسون
midi-clarinet = كلارينيت
midi-piccolo = بيكولو
midi-flute = فلوت
midi-recorder = ريكوردر
midi-pipes = مزامير
midi-whistle = صفّارة
midi-ocarina = أوكارينا
midi-synth-lead = سينث رئيسي
midi-synth-pad = سينث خلفي
midi-synth = سينث
midi-sitar = سيتار
midi-banjo = بانجو
midi-shamisen = شاميسن
midi-koto = كوتو
midi-kalimba = كاليمبا
midi-bagpipes = مزمار القربة
midi-fiddle = كمان شعبي
midi-shehnai = شهناي
midi-steel-drums = طبول فولاذية
midi-percussion = إيقاع
midi-effects = مؤثرات

## The browser

browser-downloaded = أُرسلت النسخة الاحتياطية إلى تنزيلات المتصفح.
browser-not-shared = تعذّرت مشاركة النسخة الاحتياطية. حاول مرة أخرى.
browser-ready-to-share = النسخة الاحتياطية جاهزة. انقر في أي مكان لمشاركتها.
browser-no-sound = لم يستطع هذا المتصفح تشغيل الصوت. يحتاج iPhone أو iPad إلى iOS 16.4 أو أحدث.
browser-started-empty = لا تنتقل نتائج المتصفح إلى هنا تلقائيًا. لنقلها، افتح اللعبة في المتصفح، وادخل إلى { $settings } واختر «{ $export }». ثم استعدها هنا.
page-stopped = توقّف Thumbcade.
page-needs = يلزم متصفح يدعم WebGL وWebAssembly. يحتاج iPhone أو iPad إلى iOS 16.4 أو أحدث.
page-retry = حاول مرة أخرى
