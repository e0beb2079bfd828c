### Hindi, model-made. docs/languages.md says how to correct it.

language-name = हिन्दी

## Numbers, dates and lists

seconds = { $seconds } से.
date = { $day } { $month } { $year }
month-of-year = { $month } { $year }
months = जनवरी, फ़रवरी, मार्च, अप्रैल, मई, जून, जुलाई, अगस्त, सितंबर, अक्टूबर, नवंबर, दिसंबर
short-months = जन॰, फ़र॰, मार्च, अप्रैल, मई, जून, जुल॰, अग॰, सित॰, अक्टू॰, नव॰, दिस॰
weekdays = सो, मं, बु, गु, शु, श, र
list-comma = { $others }, { $next }
sentences = { $first } { $second }

## Everywhere

theme-mono = सादा
theme-colorful = रंगीन
theme-night = रात
back = वापस
dismiss = बंद करें
cancel = रद्द करें
done = हो गया
share = शेयर करें
play = खेलें
working = फ़ाइल पर काम जारी…
best = रिकॉर्ड: { $best }
no-best = अभी कोई रिकॉर्ड नहीं
no-best-here = इन सेटिंग में कोई रिकॉर्ड नहीं
best-by-song = हर गाने का अपना रिकॉर्ड है
sound-is-off = आवाज़ बंद है

## Home

continue = जारी रखें
daily = रोज़ाना
challenge = चुनौती
scores = स्कोर
settings = सेटिंग

## Setup and songs

mode = मोड
song = गाना
songs = गाने
shuffle = शफ़ल
shuffle-detail = हर खेल में अलग गाना
search = खोजें
filter-all = सभी
filter-mine = मेरे
liked = पसंद
filter-unplayed = नए
no-song-found = कोई गाना नहीं मिला।
import-song = गाने जोड़ें
your-songs = आपके गाने
unnamed-song = जोड़ा गया गाना
deleted-song = हटाया गया गाना
delete = हटाएँ
delete-song = यह गाना हटाएँ?
delete-song-detail = “{ $title }” सूची से हट जाएगा। इसके स्कोर बने रहेंगे।
runs-end = { $count ->
    [one] इसका रुका खेल यहीं खत्म हो जाएगा।
   *[other] इसके { $count } रुके खेल यहीं खत्म हो जाएँगे।
}
imported = जोड़ा गया
imported-count = जोड़े गए: { $count }
not-imported-count = नहीं जोड़े गए: { $count }
had-already = यह आपके पास पहले से था।
chart-by = चार्ट: { $author }
edit-song = बदलें
rename = नाम बदलें
save = सेव करें
tune = जो हिस्सा आप बजाएँगे
tune-found = Thumbcade की खोजी हुई धुन
hear-part = यह हिस्सा सुनें
part-number = भाग { $number }
practice = अभ्यास में रिकॉर्ड नहीं बनता
practise = अभ्यास
practise-where = जहाँ चूके, वहाँ अभ्यास करें
from-to = { $from } से { $to } तक
slips-marked = गाना, चूक के निशानों के साथ
red-marks = लाल निशान चूक की जगह दिखाते हैं
start-earlier = पहले शुरू करें
start-later = बाद में शुरू करें
end-earlier = पहले खत्म करें
end-later = बाद में खत्म करें
speed = गति
wait-for-me = मेरा इंतज़ार करो
wait-detail = बोर्ड हर टाइल पर रुकता है
loop = दोहराएँ
tries-in-time = पिछली कोशिशें, ताल में

## Play

pause = रोकें
paused = खेल रुका है
score = स्कोर: { $score }
resume = जारी रखें
restart = फिर से शुरू
restart-detail = यह खेल खत्म कर नया शुरू होगा
exit = बाहर जाएँ
exit-detail = यह खेल बाद के लिए रखा रहेगा
help-detail = इस खेल से रिकॉर्ड नहीं बनेगा
end-run = यह खेल खत्म करें
end-detail = यहीं रुककर नतीजा दिखेगा
end-run-question = यह खेल खत्म करें?
end-run-detail = खेल यहीं रुक जाएगा और स्कोर बना रहेगा।
end-race-detail = खेल यहीं रुक जाएगा। समय सिर्फ़ पूरी दौड़ का दर्ज होता है।
end-stage-detail = यह यहीं रुकेगा, मिले तारे बने रहेंगे।
end-unranked-detail = यह यहीं रुकेगा, कोई रिकॉर्ड नहीं बनेगा।
end-practice-detail = खेल यहीं रुक जाएगा। अभ्यास में रिकॉर्ड नहीं बनता।
end = खत्म करें
paused-runs = रुके हुए खेल
no-paused-runs = इसका कोई खेल रुका नहीं है।
played-for = { $time } खेला
get-ready = तैयार
hearts = बचे दिल: { $count }
beat = लक्ष्य: { $target }
ahead-of-best = रिकॉर्ड से { $margin } आगे
behind-best = रिकॉर्ड से { $margin } पीछे
level-with-best = रिकॉर्ड के बराबर
ahead = { $margin } आगे
behind = { $margin } पीछे
neck-and-neck = बराबरी पर
to-pass = पार करें: { $level }
to-match = लक्ष्य: { $level }
against = मुकाबला: { $name }

## Results

won = कर दिखाया!
lost = खेल खत्म
ended = खेल रोका गया
ended-reason = आपने खुद इसे खत्म किया
practice-over = अभ्यास पूरा
finish-for-record = समय दर्ज करने के लिए पूरा खेलें
score-for-record = रिकॉर्ड के लिए एक बार स्कोर करें
crowns = { $count } ताज
new-best = नया रिकॉर्ड
no-slip = कोई चूक नहीं
all-perfect = सब सटीक
first-record = यहाँ आपका पहला रिकॉर्ड
equals-best = आपके रिकॉर्ड के बराबर
faster = पहले से { $margin } तेज़
better = पहले से { $margin } ज़्यादा
short-of-best = रिकॉर्ड ({ $best }) से { $margin } दूर
you-win = आप जीते!
friend-wins = दोस्त की जीत
named-wins = { $name } की जीत
best-wins = आपके रिकॉर्ड की जीत
a-draw = बराबरी
by-margin = अंतर: { $margin }
same-result = नतीजा एक जैसा
not-finished = आपने पूरा नहीं किया
you = आप
friend = दोस्त
led-until = आप { $time } तक आगे थे
behind-until = आप { $time } तक पीछे थे
never-led = आप कभी आगे नहीं रहे
never-behind = आप कभी पीछे नहीं रहे
rematch = फिर मुकाबला
send-back = जवाब भेजें
stars = { $count ->
    [one] { $count } सितारा
   *[other] { $count } सितारे
}
last-runs = { $count ->
    [one] पिछला खेल
   *[other] पिछले { $count } खेल
}
why = चूक कहाँ हुई?
show-sequence = क्रम दिखाएँ
sequence = क्रम
watch-again = फिर देखें
watch-best = अपना रिकॉर्ड देखें
watch-friend = दोस्त का खेल देखें
your-best = आपका रिकॉर्ड
friends-run = दोस्त का खेल
race-it = मुकाबला करें
seek-back = 5 सेकंड पीछे
seek-on = 5 सेकंड आगे
run-unplayable = यह खेल अब चलाया नहीं जा सकता। इसका स्कोर बना रहेगा।
again = फिर से
play-todays = आज का खेल खेलें
next-song = अगला गाना
next-named = अगला: { $title }
play-again = फिर खेलें
share-score = { $app } ({ $run }) में { $result }। इससे बेहतर कर सकते हो? { $code }
share-time = { $app } ({ $run }) में { $result }। क्या आप इससे तेज़ हैं? { $code }
share-answer = { $app } ({ $run }) में मेरा { $result }, आपका { $theirs }। अब आपकी बारी: { $code }
share-stage = { $app } ({ $run }) में { $result }। यही खेल आज़माएँ: { $code }
picture-beat = इससे बेहतर कर सकते हो? यह कोड डालो:
picture-faster = क्या आप इससे तेज़ हैं? यह कोड डालें:
picture-try = यही खेल खेलो। चुनौती का यह कोड डालो:
share-run = { $app } का यह खेल आज़माओ ({ $run }): { $code }

## The journey

journey = सफ़र
map = नक्शा
chapter = अध्याय { $number }
chapter-first-steps = पहले कदम
chapter-new-tricks = नए दाँव
chapter-both-thumbs = दोनों अँगूठे
chapter-finding-the-beat = ताल की पकड़
chapter-picking-up-speed = बढ़ती रफ़्तार
chapter-long-haul = लंबी दौड़
chapter-full-speed = पूरी रफ़्तार
chapter-mastery = महारत
stage-number = पड़ाव { $number }
not-reached = अभी पहुँचे नहीं
count-of = { $count } / { $mark }
stage-cleared = पड़ाव पार!
stage-missed = इस बार नहीं
journey-done = सफ़र पूरा!
stars-of = तारे: { $all } में से { $count }
stars-are-waiting = बाकी तारे नक्शे पर इंतज़ार कर रहे हैं।
goal-reached = आपने लक्ष्य पा लिया
goal-is = लक्ष्य: { $goal }
next-star = अगला सितारा: { $amount }
eased-star = आसान तरीके से एक सितारा मिलता है
all-stars = सभी सितारे मिल गए
try-easier = आसान करके देखें
easier = आसान
skip-stage = पड़ाव छोड़ें
look = लुक
look-needs = { $count ->
    [one] सफ़र में { $count } सितारा जीतें
   *[other] सफ़र में { $count } सितारे जीतें
}
new-look = नया लुक: { $look }
new-look-detail = { $game } में लगाने के लिए टैप करें
lesson-tap = सबसे नीचे की टाइल पर टैप करें, फिर अगली पर। हर टाइल एक सुर बजाती है।
lesson-repeat = बटनों को जलते देखें, फिर उसी क्रम में दबाएँ।
lesson-swipe = मुड़ने के लिए कहीं भी स्वाइप करें। भूतों से दूर रहें।
lesson-line = टाइल का निचला सिरा रेखा पर आए तब टैप करें।
lesson-turn-back = तुरंत पलटने के लिए उल्टी ओर स्वाइप करें।
lesson-two-thumbs = कुछ टाइलें जोड़ी में आती हैं। हर एक के लिए एक अँगूठा लगाएँ।
lesson-hold = लंबी टाइल को भरने तक दबाए रखें।
lesson-turn-early = मोड़ से पहले स्वाइप करें, वहाँ पहुँचते ही मुड़ जाएँगे।
lesson-reverse = बटन उल्टे क्रम में दबाएँ, आखिरी वाला पहले।
lesson-eat-ghosts = गोली खाएँ, फिर कुछ पल भूतों को खा सकते हैं।
lesson-combo = बिना रुके टैप करें, कॉम्बो बढ़ता जाएगा।
lesson-newest = सिर्फ़ नया बटन दिखता है। शुरू से सभी दबाएँ।
lesson-rush = भूलभुलैया का एक हिस्सा साफ़ करें, फल आ जाएगा।
lesson-hunters = चारों भूत अपने-अपने ढंग से शिकार करते हैं।
lesson-whole-tune = अब धुन का हर सुर आपको बजाना है।
lesson-limit = हर बटन के लिए आपके पास तीन सेकंड हैं।
lesson-chain = बिना रुके दाने खाएँ, रफ़्तार बढ़ जाएगी।
lesson-perfect = ठीक रेखा पर किया टैप सटीक होता है।
lesson-chords = उस्ताद स्तर पर कॉर्ड के लिए दोनों अँगूठे एक साथ चाहिए।

## Scores

runs = खेल
wins = पूरे किए
time-played = कुल समय
top-ten = टॉप 10
place = #{ $place }  ·  { $date }
no-scores = कोई खेल पूरा करें, उसका स्कोर यहाँ दिखेगा।
no-ranked-run = चरणों से तारे मिलते हैं। रिकॉर्ड के लिए होम से खेलें।
boards = खेले गए मोड
other-rules = पुराने नियम
by-ear = सुनकर

## Daily

streak = दिन लगातार
longest-streak = सबसे लंबा
days-played = दिन खेले
today = आज: सबके लिए एक जैसे खेल
missed-yesterday = कल का खेल: सिलसिला अब भी बच सकता है
yesterday = कल का खेल: अब भी रुका है
played = खेला
todays-run = आज का खेल
streak-rule = पदक वाला दिन आपके सिलसिले में गिना जाता है
medals = पदक
bronze = कांस्य
    .summary = कांस्य पदक
silver = रजत
    .summary = रजत पदक
gold = स्वर्ण
    .summary = स्वर्ण पदक
no-medal = कोई पदक नहीं
next-medal = { $medal } के लिए { $mark }
medal-with = { $medal }: { $detail }
calendar = कैलेंडर
earlier-month = पिछला महीना
later-month = अगला महीना
days = { $count } दिन खेले

## Challenges

type-code = कोड लिखें
type-another = दूसरा कोड लिखें
type-challenge = चुनौती का कोड लिखें
paste = पेस्ट करें
erase = मिटाएँ
code-hint = दोस्त के मैसेज वाला कोड लिखें।
no-code = क्लिपबोर्ड पर चुनौती का कोई कोड नहीं है। पहले दोस्त का मैसेज कॉपी करें।
message-without-code = इस मैसेज में चुनौती का कोई कोड नहीं है।
mistyped-code = यह कोड गलत या अधूरा है। एक-एक अक्षर जाँचें।
newer-code = यह कोड नए वर्शन का है, जिसके नियम अलग हैं। खेलने के लिए ऐप अपडेट करें।
earlier-code = यह कोड पुराने नियमों का है। खेल आज के नियमों से होगा।
chart-differs = दोस्त का चार्ट आपसे अलग है, इसलिए हराने को कोई स्कोर नहीं है।
song-missing = इस चुनौती का गाना इस फ़ोन में नहीं है। पहले वही फ़ाइल जोड़ें।
named-song-missing = इस चुनौती का गाना “{ $title }” इस फ़ोन में नहीं है। पहले वही फ़ाइल जोड़ें।
run-cut = खेल अधूरा आया, इसलिए मुकाबला सिर्फ़ स्कोर से है।
run-of-other-rules = खेल दूसरे नियमों का है, इसलिए मुकाबला सिर्फ़ स्कोर से है।
score-differs = कोड का स्कोर खेल से नहीं मिलता। खेल ही गिना जाएगा।
message-too-long = यह लेख चुनौती के लिए बहुत लंबा है। सिर्फ़ दोस्त का संदेश कॉपी करें।

## Settings

theme = थीम
theme-named = थीम: { $name }
automatic = अपने-आप
automatic-detail = सिस्टम के डार्क मोड के अनुसार
language = भाषा
language-detail = सिस्टम की भाषा के अनुसार
background = बैकग्राउंड
background-plain = सादा
background-dots = बिंदु
background-bubbles = बुलबुले
background-ripples = लहरें
background-stars = सितारे
picture = तस्वीर
pick-picture = अपनी तस्वीर लगाएँ
sound = आवाज़
accompaniment = संगत
accompaniment-detail = टाइल्स में आपके टैप के साथ बजती है
volume = वॉल्यूम
percent = { $percent }%
megabytes = { $count } MB
instrument = वाद्य
pick-sound = अपनी आवाज़ लगाएँ
compatibility = वैकल्पिक ऑडियो
compatibility-detail = आवाज़ फटे तो इसे आज़माएँ
timing = टाइमिंग
output-speaker = स्पीकर
output-wired = तार वाले हेडफ़ोन
output-bluetooth = वायरलेस आवाज़
timing-tap = क्लिक के साथ टैप करें
timing-hint = चाहें तो आँखें बंद कर लें
timing-needs-sound = क्लिक सुनाई देना ज़रूरी है
timing-turn-on = चालू करें
timing-early = जल्दी
timing-on-click = क्लिक पर
timing-late = देर
timing-so-far = अब तक लगभग { $ms } ms
timing-delay = आवाज़ में देरी: { $ms } ms
timing-effect = हर आउटपुट की अपनी टाइमिंग है
timing-use = इसे रखें
timing-too-few = टैप बहुत कम थे
timing-scattered = टैप बहुत असमान थे
timing-interrupted = क्लिक बीच में रुक गए
timing-offset-late = टैप { $ms } ms पहले गिने जाते हैं
timing-offset-early = टैप { $ms } ms बाद गिने जाते हैं
remove = हटाएँ
remove-picture = अपनी तस्वीर हटाएँ
remove-picture-question = आपकी तस्वीर हटाएँ?
remove-sound = अपनी आवाज़ हटाएँ
remove-sound-question = आपकी आवाज़ हटाएँ?
remove-detail = ऐप अपनी कॉपी मिटाएगा। आपकी मूल फ़ाइल जस की तस रहेगी।
feel = अनुभव
vibration = कंपन
rivals = प्रतिद्वंद्वी
show-rival = प्रतिद्वंद्वी दिखाएँ
rival-detail = आपका सबसे अच्छा या दोस्त का खेल साथ चलता है
own-name = आपका नाम
own-name-detail = अपनी भेजी चुनौतियों में जोड़ें
reduce-motion = कम हलचल
reduced-by-system = सिस्टम में भी यह चालू है
your-data = आपका डेटा
export = बैकअप बनाएँ
export-detail = स्कोर, गाने, सेटिंग और रुके खेल
import = बैकअप वापस लाएँ
reset = मिटाएँ
reset-game = { $game } के स्कोर मिटाएँ
reset-all = सभी स्कोर मिटाएँ
reset-game-question = { $game } के स्कोर मिटाएँ?
reset-all-question = सभी स्कोर मिटाएँ?
reset-game-detail = इसके रिकॉर्ड और कुल आँकड़े मिट जाएँगे और सिर्फ़ बैकअप से लौटेंगे। आपका सिलसिला और सफ़र बने रहेंगे।
reset-all-detail = रिकॉर्ड, कुल आँकड़े, आपका सफ़र और सिलसिला मिट जाएँगे। ये सिर्फ़ बैकअप से लौटेंगे।
reset-paused-stages = रुके हुए पड़ाव भी मिट जाएँगे।
about = ऐप के बारे में
version = वर्शन { $version }
about-text = दो अँगूठों के लिए तीन खेल। न विज्ञापन, न खाता, न इंटरनेट।
trademarks = Pac-Man और Simon अपने मालिकों के ट्रेडमार्क हैं, जिनका इस ऐप से कोई संबंध नहीं है।
licence = लाइसेंस
libraries = इनसे बना
libraries-text = फ़ॉन्ट Noto Sans है, © 2012 Google Inc. नीचे की हर लाइब्रेरी बिना बदलाव इस्तेमाल हुई है और उसका सोर्स उसी नाम के Rust crate में प्रकाशित है। लाइसेंस देखने के लिए किसी पर टैप करें।
privacy = निजता
privacy-text = Thumbcade कुछ भी इकट्ठा नहीं करता और किसी को ट्रैक नहीं करता। जब तक आप शेयर या बैकअप न करें, या डिवाइस का अपना बैकअप कॉपी न ले, कुछ भी इस डिवाइस से बाहर नहीं जाता।

## Screen readers

reader-turn-on = स्क्रीन रीडर सहायता चालू करें
reader-page = { $pages } में से पेज { $page }
reader-sentences = { $first }। { $second }
needs-sight = देखना ज़रूरी है
game-needs-sight = यह खेल बिना देखे नहीं खेला जा सकता।
mode-needs-sight = यह मोड बिना देखे नहीं खेला जा सकता। ये सुनकर खेले जा सकते हैं: { $modes }।
run-needs-sight = यह खेल बिना देखे नहीं खेला जा सकता। इसे रोककर निकलने के लिए वापस जाएँ।
begin-in-silence = आवाज़ बंद है। चालू करने के लिए खेल रोकें।
lesson-hint = स्क्रीन की चारों जगहों को छूकर उनका सुर और नाम सुनें।
button-for = { $action }: { $name }
chart-spoken = सबसे अच्छा { $best }, सबसे कमज़ोर { $worst }। नए से पुराने: { $runs }
histogram-spoken = जल्दी: { $early }। ताल में: { $good }। देर से: { $late }।
retime-late = आपके टैप { $ms } ms देर से हैं
retime-early = आपके टैप { $ms } ms जल्दी हैं
retime-cause = गाने इसकी भरपाई कर सकते हैं
retime-done = गाने अब इसकी भरपाई करते हैं
retime = ठीक करें
calendar-spoken = खेले गए दिन, { $days }: { $dates }
streak-spoken = सिलसिला: { $days }
daily-done = आज के सभी खेल हो गए
nothing-typed = कुछ नहीं लिखा

## Device check

check = डिवाइस की जाँच
check-text = दस सेकंड तक स्क्रीन पर टैप करें; आवाज़ चालू हो तो धुन बजेगी। फिर ऐप दिखाएगा कि यह डिवाइस आवाज़, फ़्रेम और टच को कैसे सँभालता है। नतीजा आप जाँच के लिए कहने वाले को भेज सकते हैं।
check-start = शुरू करें
check-again = फिर जाँचें
check-tap = यहाँ टैप करते रहें
check-interrupted = जाँच बीच में रुक गई, इसलिए कोई नतीजा नहीं है। फिर शुरू करें और ऐप में ही रहें।
check-limits = ये वे समय हैं जो ऐप देख सकता है। स्क्रीन और स्पीकर की देरी इसके अलावा है।
check-unknown = यहाँ मापा नहीं जाता
check-path = ऑडियो आउटपुट
check-no-sound = कोई खुला नहीं था
check-burst = ऑडियो ब्लॉक
check-burst-value = { $ms } ms ({ $rate } Hz पर { $frames })
check-underruns = आवाज़ की रुकावटें
check-refresh = रिफ़्रेश रेट
check-hertz = { $rate } Hz
check-frames = फ़्रेम का समय
check-spread = माध्यिका { $median } ms, सबसे खराब { $worst } ms
check-ms = { $ms } ms
check-output = आवाज़ का आउटपुट
check-sound-delay = सिस्टम के अनुसार आवाज़ में देरी
check-screen-delay = स्क्रीन की मानी गई देरी
check-late = देर से आए फ़्रेम
check-late-value = { $all } में से { $late }
check-touch = टच से ऐप तक
check-answer = टच से अगले फ़्रेम तक
check-no-taps = आपने टैप नहीं किया
check-window = विंडो
check-window-value = { $width } × { $height } dp, घनत्व { $density }
check-insets = किनारे
check-insets-value = ऊपर { $top }, दाएँ { $right }, नीचे { $bottom }, बाएँ { $left } dp

## Notices

scores-reset = स्कोर मिटा दिए गए।
song-imported = अब आपका गाना “{ $title }” है।
notes-lost = फ़ाइल खराब है, इसलिए कुछ सुर छूट गए।
charts-left-out = चार लेन के न होने से छोड़े गए चार्ट: { $count }।
charted-by-the-app = ऐप ने इसके लिए अपने चार्ट बनाए।
chords-thinned = दो अँगूठों के लिए कॉर्ड घटाकर दो टाइल के किए गए।
song-known = यह गाना “{ $title }” नाम से पहले से है। अब वही चुना गया है।
song-lost = गाना “{ $title }” इस फ़ोन से पढ़ा नहीं जा सका। इसे फिर से जोड़ें।
choose-file = फ़ाइल चुनें
too-many-songs = { $count } गाने ही जोड़े जा सकते हैं। पहले एक हटाएँ।
sound-imported = टाइल्स में अब आपकी आवाज़ बजेगी।
sound-lost = आपकी आवाज़ अब इस फ़ोन में नहीं है। इसे सेटिंग में फिर चुन सकते हैं।
picture-lost = आपकी तस्वीर अब इस फ़ोन में नहीं है। इसे सेटिंग में फिर चुन सकते हैं।
picture-and-sound-lost = आपकी तस्वीर और आवाज़ अब इस फ़ोन में नहीं हैं। इन्हें सेटिंग में फिर चुन सकते हैं।
exported = बैकअप सेव हो गया।
backup-lacks = इसमें सारे स्कोर हैं, पर ये फ़ाइलें नहीं हैं: { $list }।
restored = बैकअप वापस आ गया। जोड़ा गया: { $list }।
list-and = { $others } और { $last }
runs-came = { $count } खेल
records-came = रिकॉर्ड
songs-came = { $count ->
    [one] { $count } गाना
   *[other] { $count } गाने
}
paused-came = { $count ->
    [one] { $count } रुका खेल
   *[other] { $count } रुके खेल
}
settings-came = आपकी सेटिंग
nothing-came = इस बैकअप में फ़ोन में जोड़ने लायक कोई खेल या गाना नहीं है।
settings-restored = अब बैकअप की सेटिंग लागू हैं।
songs-left-out = { $count ->
    [one] { $count } गाने के लिए जगह नहीं थी।
   *[other] { $count } गानों के लिए जगह नहीं थी।
}
paused-left-out = { $limit } रुके हुए खेलों की जगह है। बैकअप में रह गए: { $count }।
paused-finished = रुके हुए खेल जो बैकअप में पूरे हो चुके थे: { $count }।
use-settings-question = बैकअप की सेटिंग लें?
use-settings-detail = ये बदल जाएँगे: { $list }।
game-options = खेल के विकल्प
use-settings = ले लें
keep-settings = मेरी रहने दें
not-a-song = यह फ़ाइल न गाना है, न बैकअप। MP3 जैसी रिकॉर्डिंग, MIDI फ़ाइल, या osu! या StepMania का चार्ट चुनें।
not-a-backup = यह फ़ाइल Thumbcade का बैकअप नहीं है। कुछ नहीं बदला गया।
damaged-backup = यह बैकअप खराब या अधूरा है। कुछ नहीं बदला गया।
newer-backup = यह बैकअप नए वर्शन का है। इसे वापस लाने के लिए ऐप अपडेट करें।
file-timed-out = फ़ाइल में दो मिनट से ज़्यादा लगे, इसलिए ऐप ने उसे छोड़ दिया।
cannot-read = फ़ाइल पढ़ी नहीं जा सकी: { $cause }।
cannot-write = फ़ाइल लिखी नहीं जा सकी: { $cause }।
cannot-save = आपके ताज़ा बदलाव सेव नहीं हो सके: { $cause }। ऐप कोशिश करता रहेगा।
cannot-keep = “{ $name }” सेव नहीं हो सका: { $cause }। आपके स्कोर सेव हैं, और ऐप कोशिश करता रहेगा।
storage-silent = इस फ़ोन का स्टोरेज जवाब नहीं दे रहा।
save-recovered = आपका सेव खराब था, इसलिए उसकी पिछली सही कॉपी ली गई है।
save-lost = आपका सेव खराब था और उसकी कोई सही कॉपी नहीं थी। उसे अलग रख दिया गया है; सेटिंग में बैकअप वापस ला सकते हैं।
save-newer = आपका सेव नए वर्शन का है और उसे छेड़ा नहीं गया। नए स्कोर रखने के लिए ऐप अपडेट करें।
save-unreadable = आपका सेव पढ़ा नहीं जा सका और उसे छेड़ा नहीं गया: { $cause }।
run-lost = रुका खेल जारी नहीं हो सका। आपके स्कोर सुरक्षित हैं।
run-newer = यह रुका खेल नए वर्शन का है। जारी रखने के लिए ऐप अपडेट करें।
run-moved = वह खेल दूसरी विंडो में आगे बढ़ा।
run-ended = एक रुका खेल खत्म कर दिया गया।
undo = वापस लें
copied = क्लिपबोर्ड पर कॉपी हुआ।
no-picker = फ़ाइल चुनने की विंडो नहीं खुली। Linux पर इसके लिए zenity या kdialog चाहिए।
crashed = पिछली बार Thumbcade अचानक बंद हो गया था। रिपोर्ट शेयर करने से सुधार में मदद मिलती है।
from-photos = फ़ोटो लाइब्रेरी
from-files = फ़ाइलें

## Why a file could not be read or written

cause-not-found = ऐसी कोई फ़ाइल या फ़ोल्डर नहीं
cause-denied = अनुमति नहीं है
cause-full = डिवाइस में जगह नहीं बची
cause-folder = यह फ़ोल्डर है
cause-read-only = स्टोरेज सिर्फ़ पढ़ने के लिए है
cause-too-large = फ़ाइल बहुत बड़ी है
cause-other = { $cause }

## Instruments, and why a file was refused

instrument-piano = ग्रैंड पियानो
instrument-electric = इलेक्ट्रिक पियानो
instrument-music-box = म्यूज़िक बॉक्स
instrument-chiptune = चिपट्यून
instrument-own = आपकी आवाज़
file-empty = फ़ाइल खाली है।
file-too-big = फ़ाइल बहुत बड़ी है: सीमा { $limit } MB है।
file-cut-off = फ़ाइल अधूरी है। इसे फिर से कॉपी करें।
file-damaged = फ़ाइल खराब है।
file-protected = फ़ाइल कॉपी-सुरक्षित है, इसलिए इसे बेचने वाला ऐप ही इसे चला सकता है।
recording-too-long = रिकॉर्डिंग बहुत लंबी है: सीमा { $limit } मिनट है।
recording-too-short = रिकॉर्डिंग खेलने के लिए बहुत छोटी है।
recording-silent = रिकॉर्डिंग में कोई आवाज़ नहीं है।
recording-not-music = यह बातचीत या शोर जैसा है। ऐप को टाइल रखने के लिए कोई ताल या धुन नहीं मिली।
zip-too-many-files = ज़िप में बहुत ज़्यादा फ़ाइलें हैं: सीमा { $limit } है।
zip-too-big = ज़िप खुलने पर बहुत बड़ी हो जाती है: इस आकार के लिए सीमा { $limit } MB है।
zip-password = ज़िप पर पासवर्ड है। पहले इसे खोलें।
zip-method = ज़िप में कम प्रचलित कंप्रेशन है। पहले इसे खोलें।
not-a-chart = यह फ़ाइल osu! या StepMania का चार्ट नहीं है।
too-many-charts = गाने में बहुत ज़्यादा चार्ट हैं: सीमा { $limit } है।
too-many-tempos = चार्ट में लय बहुत बार बदलती है: सीमा { $limit } है।
chart-needs-sound = इस चार्ट को इसकी आवाज़ “{ $name }” चाहिए। दोनों फ़ाइलें साथ चुनें।
chart-names-no-sound = इस चार्ट में आवाज़ का नाम नहीं है। इसे एक ऑडियो फ़ाइल के साथ चुनें।
no-room-to-open = फ़ाइल खोलने लायक मेमोरी नहीं बची। ऐप पूरी तरह बंद करके फिर कोशिश करें।
not-midi = यह MIDI फ़ाइल नहीं है। .mid या .kar फ़ाइल चुनें।
no-melody = फ़ाइल में धुन नहीं है: इसमें सिर्फ़ ड्रम हैं, या कोई सुर ही नहीं।
song-too-long = गाना बहुत लंबा है: सीमा { $limit } सुर है।
midi-too-many-notes = फ़ाइल में बहुत ज़्यादा सुर हैं: सीमा { $limit } है।
midi-too-rich = गाना रखने के लिए बहुत बड़ा है: सीमा { $limit } MB है।
not-sound = ऐप इस तरह की ऑडियो फ़ाइल नहीं पहचानता। WAV, MP3, Ogg Vorbis, Opus, FLAC, M4A, AIFF या CAF फ़ाइल चुनें।
sound-browser = यह ब्राउज़र इस फ़ाइल को आवाज़ की तरह नहीं खोल सकता। शायद यह खराब है। WAV या MP3 आज़माएँ।
sound-rate = आवाज़ का सैंपल रेट { $rate } Hz है। यह { $low } से { $high } Hz के बीच होना चाहिए।
sound-encoding = आवाज़ की यह एन्कोडिंग नहीं चलती। इसे सादे WAV या MP3 में सेव करके फिर कोशिश करें।
sound-silent = फ़ाइल के पहले { $seconds } सेकंड में सुनने को कुछ नहीं है।
not-a-picture = यह फ़ाइल JPEG, PNG या WebP तस्वीर नहीं है।
picture-heic = यह डिवाइस यह HEIC तस्वीर नहीं खोल सकता। पहले इसे JPEG में सेव करें।
picture-undecodable = यह डिवाइस इस फ़ाइल को तस्वीर की तरह नहीं खोल सकता। शायद यह खराब है।
picture-damaged = यह तस्वीर खराब या अधूरी है।
picture-rare-jpeg = यह दुर्लभ किस्म की JPEG है। इसे सामान्य JPEG में फिर सेव करें।
picture-too-many-pixels = यह तस्वीर बहुत बड़ी है। सीमा { $limit } मेगापिक्सल है।
picture-too-long = यह तस्वीर बहुत लंबी है। एक तरफ़ की सीमा { $limit } पिक्सल है।

## Tiles

tiles-title = टाइल्स
tiles-tagline = टाइलों पर टैप करें
tiles-classic = क्लासिक
tiles-classic-how = नीचे से शुरू करके तेज़ी से टैप करें।
tiles-endless = अनंत
tiles-endless-how = तेज़ होती टाइलों पर टैप करें।
tiles-zen = ज़ेन
tiles-zen-how = समय रहते ज़्यादा से ज़्यादा टैप करें।
tiles-song = गाना
tiles-song-how = टाइल रेखा पर आए तब टैप करें।
tiles-encore = वन्स मोर
tiles-encore-how = तीन दौर, हर दौर पहले से तेज़।
tiles-length = टाइलें
tiles-blocks-25 = 25
    .summary = 25 टाइलें
tiles-blocks-50 = 50
    .summary = 50 टाइलें
tiles-blocks-100 = 100
    .summary = 100 टाइलें
tiles-time = समय
tiles-seconds-15 = 15 से.
    .summary = 15 सेकंड
tiles-seconds-30 = 30 से.
    .summary = 30 सेकंड
tiles-seconds-60 = 60 से.
    .summary = 60 सेकंड
tiles-level = स्तर
tiles-easy = आसान
tiles-normal-level = सामान्य
tiles-expert = उस्ताद
tiles-speed = रफ़्तार
tiles-slow = धीमी
    .summary = धीमी रफ़्तार
tiles-normal = सामान्य
    .summary = सामान्य रफ़्तार
tiles-fast = तेज़
    .summary = तेज़ रफ़्तार
tiles-tempo-75 = 75%
    .summary = गति 75%
tiles-tempo-100 = 100%
    .summary = गति 100%
tiles-tempo-120 = 120%
    .summary = गति 120%
tiles-pattern = पैटर्न
tiles-random = रैंडम
tiles-stairs = सीढ़ी
tiles-zigzag = ज़िगज़ैग
tiles-melody = धुन
tiles-holds = लंबी
tiles-doubles = जोड़ी
tiles-spacing = दूरी
tiles-dense = घनी
tiles-gaps = खुली
    .summary = खाली जगह के साथ
tiles-practice = अभ्यास
tiles-practice-off = बंद
    .summary = बिना अभ्यास
tiles-practice-on = चालू
    .summary = अभ्यास
tiles-blocks = { $count ->
    [one] { $count } टाइल
   *[other] { $count } टाइलें
}
tiles-points = { $count } अंक
tiles-far-left = सबसे बाईं लेन
tiles-middle-left = बीच की बाईं लेन
tiles-middle-right = बीच की दाईं लेन
tiles-far-right = सबसे दाईं लेन
tiles-lesson = लेन पहचानें
tiles-by-ear = स्क्रीन पर ऊपर से नीचे चार लेन हैं, जिनके सुर बाएँ से दाएँ चढ़ते हैं। हर अगली टाइल का सुर बजता है: उसकी लेन में कहीं भी छुएँ। बीच में थोड़ा रुकें। धीमी रफ़्तार में सबसे ज़्यादा समय मिलता है।
tiles-begin-by-ear = { $place }: शुरू करने के लिए छुएँ।
tiles-ready = सबसे नीचे की टाइल से शुरू करें
tiles-song-ready = टाइल रेखा पर आए तब टैप करें
tiles-start = शुरू
tiles-touch-to-start = छूकर शुरू करें
tiles-skip = इंट्रो छोड़ें
tiles-combo = कॉम्बो ×{ $count }
tiles-gain = +{ $count }
tiles-to-go = { $count } बाकी
tiles-on-pace = बराबरी पर
tiles-rows-a-second = { $speed } पंक्ति/से.
tiles-lap = दौर { $lap } · { $percent }%
tiles-perfect = सटीक
tiles-great = बढ़िया
tiles-good = ठीक
tiles-times = ×{ $count }
tiles-pauses-left = बचे विराम: { $count }। सीमा पार करने पर न रिकॉर्ड बनेगा, न नए सितारे मिलेंगे।
tiles-race-pauses-left = बचे विराम: { $count }। आपके हर विराम पर { $time } दंड। सीमा पार करने पर न रिकॉर्ड बनेगा, न नए सितारे मिलेंगे।
tiles-endless-pauses-left = बचे विराम: { $count }। आपके हर विराम के बाद { $time } तक अंक नहीं। सीमा पार करने पर न रिकॉर्ड बनेगा, न नए सितारे मिलेंगे।
tiles-no-points = अभी अंक नहीं
tiles-too-many-pauses = बहुत ज़्यादा विराम: न रिकॉर्ड, न नए सितारे
tiles-mistakes = { $count ->
    [one] { $count } गलती
   *[other] { $count } गलतियाँ
}
tiles-part-done = { $all } में से { $done }
tiles-tapped-blank = आपने खाली जगह पर टैप किया
tiles-missed-block = एक टाइल छूट गई
tiles-all-tapped = आपने हर टाइल पर टैप किया
tiles-time-up = समय खत्म
tiles-song-played = आपने पूरा गाना बजाया
tiles-encore-played = आपने तीनों दौर बजाए
tiles-third-star-needs = तीन सितारों के लिए { $percent }% ताल में बजाएँ
tiles-pauses-cost = विरामों का दंड: { $time }
tiles-practice-over = अभ्यास पूरा
tiles-in-time = { $count }% ताल में
tiles-so-many-in-time = { $all } में से { $count } ताल में
tiles-of-the-song = गाने का { $count }%
tiles-early = जल्दी
tiles-on-the-beat = सटीक
tiles-late = देर
tiles-practised = { $count ->
    [one] { $count } गलती के साथ पूरा किया
   *[other] { $count } गलतियों के साथ पूरा किया
}
tiles-tap-rate = टैप/से.
tiles-best-combo = बेस्ट कॉम्बो
tiles-points-label = अंक
tiles-blocks-label = { $count ->
    [one] टाइल
   *[other] टाइलें
}
tiles-plain = सादा
tiles-keys = पियानो की कुंजियाँ
tiles-notes = सुर
tiles-gems = रत्न
tiles-score-goal = { $count } अंक बनाएँ
tiles-blocks-goal = { $count ->
    [one] { $count } टाइल पर टैप करें
   *[other] { $count } टाइलों पर टैप करें
}
tiles-combo-goal = { $count } का कॉम्बो बनाएँ
tiles-in-a-row = लगातार { $count }
tiles-holds-goal = { $count ->
    [one] { $count } लंबी टाइल दबाए रखें
   *[other] { $count } लंबी टाइलें दबाए रखें
}
tiles-holds-amount = { $count ->
    [one] { $count } लंबी टाइल
   *[other] { $count } लंबी टाइलें
}
tiles-doubles-goal = { $count ->
    [one] { $count } जोड़ी पर टैप करें
   *[other] { $count } जोड़ियों पर टैप करें
}
tiles-doubles-amount = { $count ->
    [one] { $count } जोड़ी
   *[other] { $count } जोड़ियाँ
}
tiles-perfects-goal = { $count } बार सटीक बजाएँ
tiles-perfects = { $count } सटीक
tiles-accuracy-goal = गाने का { $count }% ताल में बजाएँ
tiles-stars-goal = { $count ->
    [one] { $count } सितारा जीतें
   *[other] { $count } सितारे जीतें
}
tiles-stars = { $count ->
    [one] { $count } सितारा
   *[other] { $count } सितारे
}
tiles-crowns-goal = { $count } ताज जीतें
tiles-crowns = { $count } ताज
tiles-seconds-goal = { $count } सेकंड टिकें
tiles-seconds = { $count } सेकंड
tiles-pace-goal = { $count } टैप प्रति मिनट से पूरा करें
tiles-pace = { $count } टैप प्रति मिनट

## Simon Says

simon-title = साइमन
simon-tagline = क्रम दोहराएँ
simon-classic = क्लासिक
simon-classic-how = बटन देखें, फिर दोहराएँ।
simon-reverse = उल्टा
simon-reverse-how = देखें, फिर उल्टे क्रम में दोहराएँ।
simon-newest = सिर्फ़ नया
simon-newest-how = नया बटन देखें, फिर सब दोहराएँ।
simon-pass = बारी-बारी
simon-pass-how = बारी-बारी दोहराएँ और एक बटन जोड़ें।
simon-goal = लक्ष्य
simon-no-goal = नहीं
    .summary = बिना लक्ष्य
simon-goal-8 = 8
    .summary = लक्ष्य 8
simon-goal-14 = 14
    .summary = लक्ष्य 14
simon-goal-20 = 20
    .summary = लक्ष्य 20
simon-goal-31 = 31
    .summary = लक्ष्य 31
simon-limit = हर बटन के लिए समय
simon-no-limit = असीमित
    .summary = बिना समय-सीमा
simon-limit-3 = 3 से.
    .summary = हर बटन 3 से.
simon-level = लेवल { $count }
simon-level-in-sentence = लेवल { $count }
simon-levels = { $count } लेवल
simon-best = रिकॉर्ड: { $best }
simon-goal-of = लक्ष्य: { $goal }
simon-circle = गोला
simon-triangle = त्रिकोण
simon-square = चौकोर
simon-diamond = हीरा
simon-top-left = ऊपर बाएँ, गोला
simon-top-right = ऊपर दाएँ, त्रिकोण
simon-bottom-left = नीचे बाएँ, चौकोर
simon-bottom-right = नीचे दाएँ, हीरा
simon-lesson = बटन पहचानें
simon-by-ear = स्क्रीन के निचले हिस्से में चार बटन चौकोर में लगे हैं, हर एक का अपना सुर है। सुनें, और घंटी के बाद उन्हें क्रम से छुएँ। एक बार छूने से बटन दबता है; बीच में थोड़ा रुकें। बारी-बारी मोड में चढ़ती घंटी बटन जोड़ने का इशारा है।
simon-begin-by-ear = शुरू करने के लिए स्क्रीन के बीच में छुएँ।
simon-ready = टैप करके शुरू करें
simon-watch = देखें
simon-your-turn = आपकी बारी
simon-your-turn-backwards = आपकी बारी, उल्टा
simon-player-watch = खिलाड़ी { $player }, देखें
simon-player-repeat = खिलाड़ी { $player } की बारी
simon-pass-to = खिलाड़ी { $player } को दें
simon-begin-when-ready = तैयार हों तो सभी { $count } बटन दोहराएँ
simon-added = नया
simon-player-add = खिलाड़ी { $player }, बटन जोड़ें
simon-player-wins = खिलाड़ी { $player } की जीत
simon-wrong-pad = गलत बटन
simon-too-slow = बहुत देर हुई
simon-won = आप जीते!
simon-circle-due = अगला गोला था
simon-triangle-due = अगला त्रिकोण था
simon-square-due = अगला चौकोर था
simon-diamond-due = अगला हीरा था
simon-none-added = कोई बटन नहीं जोड़ा गया
simon-reason = { $ending }: { $due }
simon-goal-reached = आपने लक्ष्य पा लिया
simon-help = क्रम फिर से देखें
simon-helped = रिकॉर्ड नहीं: आपने क्रम फिर से देखा
simon-presses = बटन दबाए
simon-pace = प्रति बटन
simon-played = समय
simon-lamps = दीये
simon-level-goal = लेवल { $count } पूरा करें

## Pac-Man

pacman-title = पैक-मैन
pacman-tagline = स्वाइप से मोड़ें
pacman-original = ओरिजिनल
pacman-original-how-to = स्वाइप करके सारे दाने खाएँ और भूतों से बचें।
pacman-arcade = आर्केड
pacman-arcade-how-to = भूतों से बचते हुए हर भूलभुलैया पार करें।
pacman-rush = रश
pacman-rush-how-to = एक तरफ़ साफ़ करें, फिर उसका फल खाएँ। आपके पास 3 मिनट हैं।
pacman-endless = अनंत
pacman-endless-how-to = हर बार नई भूलभुलैया पार करें और शक्तियाँ चुनें।
pacman-speed = रफ़्तार
pacman-dpad = दिशा बटन
pacman-normal = सामान्य
    .summary = सामान्य रफ़्तार
pacman-relaxed = आराम से
    .summary = धीमी रफ़्तार
pacman-gentle = नरम
    .summary = नरम भूत
pacman-dpad-off = बंद
    .summary = बिना दिशा बटन
pacman-dpad-left = बाएँ
    .summary = दिशा बटन बाएँ
pacman-dpad-right = दाएँ
    .summary = दिशा बटन दाएँ
pacman-up = ऊपर
pacman-left = बाएँ
pacman-down = नीचे
pacman-right = दाएँ
pacman-swipe-to-start = स्वाइप से शुरू करें
pacman-press-to-start = दबाकर शुरू करें
pacman-swipe-anywhere = कहीं भी स्वाइप करें
pacman-get-ready = तैयार
pacman-level = लेवल { $count }
pacman-chain = लड़ी ×{ $count }
pacman-gain = +{ $count }
pacman-last-life = आखिरी जान
pacman-time-up = समय खत्म
pacman-to-go = { $count } बाकी
pacman-points = { $count } अंक
pacman-game-over = खेल खत्म
pacman-you-win = आप जीते
pacman-cleared = आपने सारे दाने और गोलियाँ खा लीं
pacman-lasted = आप पूरे तीन मिनट टिके
pacman-caught = { $count ->
    [one] { $count } दाना रहते पकड़े गए
   *[other] { $count } दाने रहते पकड़े गए
}
pacman-caught-by = लेवल { $level } पर { $ghost } ने पकड़ा
pacman-caught-by-with-time = { $time } रहते { $ghost } ने पकड़ा
pacman-caught-as-pellet-ended = गोली का असर खत्म होते ही पकड़े गए
pacman-caught-by-revived = घर से अभी निकले भूत ने पकड़ा
pacman-the-chaser = शिकारी
pacman-the-ambusher = घाती
pacman-the-flanker = चालाक
pacman-the-drifter = घुमक्कड़
pacman-chaser = शिकारी
pacman-chaser-habit = पीछा करे
pacman-ambusher = घाती
pacman-ambusher-habit = राह रोके
pacman-flanker = चालाक
pacman-flanker-habit = घेर ले
pacman-drifter = घुमक्कड़
pacman-drifter-habit = दूर रहे
pacman-choose = एक शक्ति चुनें
pacman-feast = दावत
pacman-feast-line = गोली का असर दोगुनी देर रहता है
pacman-magnet = चुंबक
pacman-magnet-line = पास के दाने खिंचे चले आते हैं
pacman-shield = ढाल
pacman-shield-line = हर भूलभुलैया में एक भूत रोकती है
pacman-gate = फाटक
pacman-gate-line = सुरंग में सिर्फ़ आप जा सकते हैं
pacman-dash = फुर्ती
pacman-dash-line = आप ज़्यादा तेज़ चलते हैं
pacman-frost = पाला
pacman-frost-line = पीछा करते भूत पास आकर धीमे होते हैं
pacman-bounty = इनाम
pacman-bounty-line = भूतों के तिगुने अंक
pacman-gold = सोना
pacman-gold-line = दानों के दोगुने अंक
pacman-harvest = फ़सल
pacman-harvest-line = फल टिकता है और गोली का काम करता है
pacman-lock = ताला
pacman-lock-line = भूत घर में ज़्यादा देर रुकते हैं
pacman-dots-stat = { $count ->
    [one] दाना
   *[other] दाने
}
pacman-ghosts-stat = भूत
pacman-time-stat = समय
pacman-chain-stat = बेस्ट लड़ी
pacman-lives = { $count } जान बाकी
pacman-neon = नियॉन
pacman-hedge = बाड़
pacman-ember = अंगारा
pacman-score-goal = { $count } अंक बनाएँ
pacman-dots-goal = { $count ->
    [one] { $count } दाना खाएँ
   *[other] { $count } दाने खाएँ
}
pacman-dots = { $count ->
    [one] { $count } दाना
   *[other] { $count } दाने
}
pacman-ghosts-goal = { $count } भूत खाएँ
pacman-ghosts = { $count } भूत
pacman-fruit-goal = { $count } फल खाएँ
pacman-fruit = { $count } फल
pacman-early-turns-goal = { $count ->
    [one] { $count } मोड़ से पहले स्वाइप करें
   *[other] { $count } मोड़ों से पहले स्वाइप करें
}
pacman-early-turns = { $count } बार पहले मुड़े
pacman-reversals-goal = { $count } बार पलटें
pacman-reversals = { $count } बार पलटे
pacman-seconds-goal = { $count } सेकंड टिकें
pacman-seconds = { $count } सेकंड
pacman-level-goal = लेवल { $count } तक पहुँचें
pacman-level-reached = लेवल { $count }
pacman-chain-goal = { $count ->
    [one] लगातार { $count } दाना खाएँ
   *[other] लगातार { $count } दाने खाएँ
}
pacman-chain-length = { $count } की लड़ी

## Songs that have a usual name in this language

song-title-air = एयर ऑन द जी स्ट्रिंग
song-title-amazing-grace = अमेज़िंग ग्रेस
song-title-arabesque = अरबेस्क
song-title-auld-lang-syne = ऑल्ड लैंग साइन
song-title-blue-danube = द ब्लू डैन्यूब
song-title-brahms-waltz = वॉल्ट्ज़ इन ए फ़्लैट
song-title-canon-in-d = कैनन इन डी
song-title-cello-prelude = चेलो सुइट नं. 1
song-title-clair-de-lune = क्लेयर द लून
song-title-deck-the-halls = डेक द हॉल्स
song-title-easy-winners = द ईज़ी विनर्स
song-title-entertainer = द एंटरटेनर
song-title-fifth-symphony = पाँचवीं सिम्फ़नी
song-title-first-noel = द फ़र्स्ट नोएल
song-title-fur-elise = फ़्यूर एलीज़
song-title-greensleeves = ग्रीनस्लीव्स
song-title-gymnopedie = जिम्नोपेडी नं. 1
song-title-irish-washerwoman = द आयरिश वॉशरवुमन
song-title-jasmine-flower = चमेली का फूल
song-title-jingle-bells = जिंगल बेल्स
song-title-joy-to-the-world = जॉय टू द वर्ल्ड
song-title-kalinka = कालिंका
song-title-la-donna = ला दोन्ना ए मोबिले
song-title-little-night-music = अ लिटिल नाइट म्यूज़िक
song-title-londonderry-air = लंदनडेरी एयर
song-title-lullaby = लोरी
song-title-maple-leaf-rag = मेपल लीफ़ रैग
song-title-minuet-in-g = मिनुएट इन जी
song-title-moonlight = मूनलाइट सोनाटा
song-title-mountain-king = पर्वतराज के दरबार में
song-title-new-world = न्यू वर्ल्ड लार्गो
song-title-nocturne = नॉक्टर्न इन ई फ़्लैट
song-title-ode-to-joy = ओड टू जॉय
song-title-oh-susanna = ओह! सुज़ाना
song-title-old-french-song = पुराना फ़्रांसीसी गीत
song-title-prelude-in-c = प्रील्यूड इन सी
song-title-sailors-hornpipe = सेलर्स हॉर्नपाइप
song-title-saints = व्हेन द सेंट्स गो मार्चिंग इन
song-title-sakura = साकुरा
song-title-scotland-the-brave = स्कॉटलैंड द ब्रेव
song-title-silent-night = साइलेंट नाइट
song-title-sonata-facile = सरल सोनाटा
song-title-spanish-romance = स्पैनिश रोमांस
song-title-spring = वसंत
song-title-toreador = कारमेन प्रील्यूड
song-title-traumerei = ट्रॉयमेराइ
song-title-turkish-march = टर्किश मार्च
song-title-twinkle = ट्विंकल ट्विंकल लिटिल स्टार

## Composers

composer-bach = बाख़
composer-beethoven = बीथोवन
composer-bizet = बिज़े
composer-brahms = ब्राम्स
composer-burgmller = बुर्गम्यूलर
composer-chopin = शोपाँ
composer-debussy = देब्यूसी
composer-dvok = द्वोरझाक
composer-foster = फ़ॉस्टर
composer-grieg = ग्रीग
composer-gruber = ग्रूबर
composer-joplin = जॉपलिन
composer-larionov = लारियोनोव
composer-mason-after-handel = मेसन, हैंडल पर आधारित
composer-mozart = मोत्सार्ट
composer-pachelbel = पाखेलबेल
composer-petzold = पेत्सोल्ड
composer-pierpont = पियरपॉन्ट
composer-satie = साती
composer-schumann = शूमान
composer-strauss = स्ट्रॉस
composer-tchaikovsky = चाइकोव्स्की
composer-traditional = पारंपरिक
composer-traditional-china = पारंपरिक, चीन
composer-traditional-england = पारंपरिक, इंग्लैंड
composer-traditional-ireland = पारंपरिक, आयरलैंड
composer-traditional-japan = पारंपरिक, जापान
composer-traditional-scotland = पारंपरिक, स्कॉटलैंड
composer-traditional-spain = पारंपरिक, स्पेन
composer-traditional-united-states = पारंपरिक, अमेरिका
composer-traditional-wales = पारंपरिक, वेल्स
composer-verdi = वेर्दी
composer-vivaldi = विवाल्दी

## The parts of a MIDI file

midi-part = हिस्सा
midi-piano = पियानो
midi-electric-piano = इलेक्ट्रिक पियानो
midi-harpsichord = हार्पसीकॉर्ड
midi-clavinet = क्लैविनेट
midi-celesta = सेलेस्टा
midi-glockenspiel = ग्लॉकनस्पील
midi-music-box = म्यूज़िक बॉक्स
midi-vibraphone = वाइब्राफ़ोन
midi-marimba = मरिम्बा
midi-xylophone = ज़ाइलोफ़ोन
midi-bells = घंटियाँ
midi-dulcimer = संतूर
midi-organ = ऑर्गन
midi-accordion = अकॉर्डियन
midi-harmonica = हारमोनिका
midi-guitar = गिटार
midi-electric-guitar = इलेक्ट्रिक गिटार
midi-bass = बेस
midi-violin = वायलिन
midi-viola = वायोला
midi-cello = चेलो
midi-double-bass = डबल बेस
midi-strings = तार वाद्य
midi-harp = हार्प
midi-timpani = टिम्पनी
midi-choir = गायक दल
midi-orchestra = ऑर्केस्ट्रा
midi-trumpet = ट्रम्पेट
midi-trombone = ट्रॉम्बोन
midi-tuba = ट्यूबा
midi-horn = हॉर्न
midi-brass = ब्रास
midi-saxophone = सैक्सोफ़ोन
midi-oboe = ओबो
midi-english-horn = इंग्लिश हॉर्न
midi-bassoon = बसून
midi-clarinet = क्लैरिनेट
midi-piccolo = पिकोलो
midi-flute = बाँसुरी
midi-recorder = रिकॉर्डर
midi-pipes = पाइप
midi-whistle = सीटी
midi-ocarina = ओकारिना
midi-synth-lead = सिंथ लीड
midi-synth-pad = सिंथ पैड
midi-synth = सिंथ
midi-sitar = सितार
midi-banjo = बैंजो
midi-shamisen = शामिसेन
midi-koto = कोतो
midi-kalimba = कलिम्बा
midi-bagpipes = बैगपाइप
midi-fiddle = फ़िडल
midi-shehnai = शहनाई
midi-steel-drums = स्टील ड्रम
midi-percussion = ताल वाद्य
midi-effects = इफ़ेक्ट

## The browser

browser-downloaded = बैकअप ब्राउज़र के डाउनलोड में भेज दिया गया।
browser-not-shared = बैकअप शेयर नहीं हो सका। फिर से कोशिश करें।
browser-ready-to-share = बैकअप तैयार है। शेयर करने के लिए कहीं भी टैप करें।
browser-no-sound = यह ब्राउज़र आवाज़ शुरू नहीं कर सका। iPhone या iPad पर iOS 16.4 या उससे नया चाहिए।
browser-started-empty = ब्राउज़र के स्कोर यहाँ अपने आप नहीं आते। उन्हें लाने के लिए ब्राउज़र में गेम खोलें, { $settings } में जाएँ और “{ $export }” चुनें। फिर उसे यहाँ वापस लाएँ।
page-stopped = Thumbcade रुक गया है।
page-needs = इसे WebGL और WebAssembly वाला ब्राउज़र चाहिए। iPhone या iPad पर iOS 16.4 या उससे नया चाहिए।
page-retry = फिर से कोशिश करें
