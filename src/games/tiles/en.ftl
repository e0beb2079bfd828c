### Tiles, in English. A choice has its title on a button, and a `.summary` where it needs
### other words to stand alone in a list of settings.

tiles-title = Tiles
tiles-tagline = Tap the blocks
tiles-classic = Classic
tiles-classic-how = Tap the blocks fast, lowest first.
tiles-endless = Endless
tiles-endless-how = Tap the blocks as they speed up.
tiles-zen = Zen
tiles-zen-how = Tap all the blocks you can in time.
tiles-song = Song
tiles-song-how = Tap each block as it meets the line.
tiles-encore = Encore
tiles-encore-how = Play three laps, each one faster.
tiles-length = Blocks
tiles-blocks-25 = 25
    .summary = 25 blocks
tiles-blocks-50 = 50
    .summary = 50 blocks
tiles-blocks-100 = 100
    .summary = 100 blocks
tiles-time = Time
tiles-seconds-15 = 15 s
    .summary = 15 seconds
tiles-seconds-30 = 30 s
    .summary = 30 seconds
tiles-seconds-60 = 60 s
    .summary = 60 seconds
tiles-level = Level
tiles-easy = Easy
tiles-normal-level = Normal
tiles-expert = Expert
tiles-speed = Speed
tiles-slow = Slow
tiles-normal = Normal
    .summary = Normal speed
tiles-fast = Fast
tiles-tempo-75 = 75%
    .summary = 75% speed
tiles-tempo-100 = 100%
    .summary = 100% speed
tiles-tempo-120 = 120%
    .summary = 120% speed
tiles-pattern = Pattern
tiles-random = Random
tiles-stairs = Stairs
tiles-zigzag = Zigzag
tiles-melody = Melody
tiles-holds = Holds
tiles-doubles = Doubles
tiles-spacing = Spacing
tiles-dense = Dense
tiles-gaps = Gaps
    .summary = With gaps
tiles-practice = Practice
tiles-practice-off = Off
    .summary = No practice
tiles-practice-on = On
    .summary = Practice
tiles-blocks = { $count ->
    [one] { $count } block
   *[other] { $count } blocks
}
tiles-points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
tiles-far-left = Far left lane
tiles-middle-left = Middle left lane
tiles-middle-right = Middle right lane
tiles-far-right = Far right lane
tiles-lesson = Learn the lanes
tiles-by-ear = Four lanes run down the screen, with tones that rise from left to right. A tone calls each next block: touch anywhere in its lane. Leave a short gap between touches. The Slow speed gives you the most time.
tiles-begin-by-ear = { $place }: touch it to begin.
tiles-ready = Tap the lowest block to begin
tiles-song-ready = Tap each block as it meets the line
tiles-start = Start
tiles-touch-to-start = Touch to start
tiles-skip = Skip the intro
tiles-combo = Combo ×{ $count }
tiles-gain = +{ $count }
tiles-to-go = { $count } to go
tiles-on-pace = On pace
tiles-rows-a-second = { $speed } rows/s
tiles-lap = Lap { $lap } · { $percent }%
tiles-perfect = Perfect
tiles-great = Great
tiles-good = Good
tiles-times = ×{ $count }
tiles-pauses-left = Pauses left: { $count }. Going over the limit means no record and no new stars.
tiles-race-pauses-left = Pauses left: { $count }. Each one you take costs { $time }. Going over the limit means no record and no new stars.
tiles-endless-pauses-left = Pauses left: { $count }. Each one you take costs { $time } of points. Going over the limit means no record and no new stars.
tiles-no-points = No points yet
tiles-too-many-pauses = Too many pauses: no record and no new stars
tiles-mistakes = { $count ->
    [one] { $count } mistake
   *[other] { $count } mistakes
}
tiles-part-done = { $done } of { $all }
tiles-tapped-blank = You tapped an empty space
tiles-missed-block = A block slipped past
tiles-all-tapped = You tapped every block
tiles-time-up = Time is up
tiles-song-played = You played the whole song
tiles-encore-played = You played all three laps
tiles-third-star-needs = Play { $percent }% in time for three stars
tiles-pauses-cost = Pauses cost you { $time }
tiles-practice-over = Practice over
tiles-in-time = { $count }% in time
tiles-so-many-in-time = { $count } of { $all } in time
tiles-of-the-song = { $count }% of the song
tiles-early = Early
tiles-on-the-beat = Perfect
tiles-late = Late
tiles-practised = { $count ->
    [one] You finished with { $count } mistake
   *[other] You finished with { $count } mistakes
}
tiles-tap-rate = taps / s
tiles-best-combo = best combo
tiles-points-label = { $count ->
    [one] point
   *[other] points
}
tiles-blocks-label = { $count ->
    [one] block
   *[other] blocks
}
tiles-plain = Plain
tiles-keys = Piano keys
tiles-notes = Quavers
tiles-gems = Gems
tiles-score-goal = { $count ->
    [one] Score { $count } point
   *[other] Score { $count } points
}
tiles-blocks-goal = { $count ->
    [one] Tap { $count } block
   *[other] Tap { $count } blocks
}
tiles-combo-goal = Reach a combo of { $count }
tiles-in-a-row = { $count } in a row
tiles-holds-goal = { $count ->
    [one] Hold { $count } long block
   *[other] Hold { $count } long blocks
}
tiles-holds-amount = { $count ->
    [one] { $count } hold
   *[other] { $count } holds
}
tiles-doubles-goal = { $count ->
    [one] Tap { $count } pair
   *[other] Tap { $count } pairs
}
tiles-doubles-amount = { $count ->
    [one] { $count } pair
   *[other] { $count } pairs
}
tiles-perfects-goal = { $count ->
    [one] Play { $count } Perfect
   *[other] Play { $count } Perfects
}
tiles-perfects = { $count ->
    [one] { $count } Perfect
   *[other] { $count } Perfects
}
tiles-accuracy-goal = Play { $count }% of the song in time
tiles-stars-goal = { $count ->
    [one] Earn { $count } star
   *[other] Earn { $count } stars
}
tiles-stars = { $count ->
    [one] { $count } star
   *[other] { $count } stars
}
tiles-crowns-goal = { $count ->
    [one] Earn { $count } crown
   *[other] Earn { $count } crowns
}
tiles-crowns = { $count ->
    [one] { $count } crown
   *[other] { $count } crowns
}
tiles-seconds-goal = { $count ->
    [one] Last { $count } second
   *[other] Last { $count } seconds
}
tiles-seconds = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}
tiles-pace-goal = { $count ->
    [one] Finish at { $count } tap a minute
   *[other] Finish at { $count } taps a minute
}
tiles-pace = { $count ->
    [one] { $count } tap a minute
   *[other] { $count } taps a minute
}
