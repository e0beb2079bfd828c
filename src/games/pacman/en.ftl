### Pac-Man, in English. A choice has its title on a button, and a `.summary` where it needs
### other words to stand alone in a list of settings.

pacman-title = Pac-Man
pacman-tagline = Swipe to steer
pacman-original = Original
pacman-original-how-to = Swipe to eat every dot, and dodge the ghosts.
pacman-arcade = Arcade
pacman-arcade-how-to = Swipe through maze after maze as the ghosts hunt you.
pacman-rush = Rush
pacman-rush-how-to = Clear a side, then eat its fruit. You have 3 minutes.
pacman-endless = Endless
pacman-endless-how-to = Every maze is new. Clear it and choose a power.
pacman-speed = Speed
pacman-dpad = D-pad
pacman-normal = Normal
    .summary = Normal speed
pacman-relaxed = Relaxed
    .summary = Relaxed speed
pacman-gentle = Gentle
    .summary = Gentle ghosts
pacman-dpad-off = Off
    .summary = No D-pad
pacman-dpad-left = Left
    .summary = D-pad on the left
pacman-dpad-right = Right
    .summary = D-pad on the right
pacman-up = Up
pacman-left = Left
pacman-down = Down
pacman-right = Right
pacman-swipe-to-start = Swipe to start
pacman-press-to-start = Press to start
pacman-swipe-anywhere = Swipe anywhere
pacman-get-ready = Get ready
pacman-level = Level { $count }
pacman-chain = Chain ×{ $count }
pacman-gain = +{ $count }
pacman-last-life = Last life
pacman-time-up = Time is up
pacman-to-go = { $count } to go
pacman-points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
pacman-game-over = Game over
pacman-you-win = You win
pacman-cleared = You ate every dot and pellet
pacman-lasted = You lasted the whole three minutes
pacman-caught = { $count ->
    [one] Caught with { $count } dot to go
   *[other] Caught with { $count } dots to go
}
pacman-caught-by = Caught by { $ghost } on level { $level }
pacman-caught-by-with-time = Caught by { $ghost } with { $time } left
pacman-caught-as-pellet-ended = Caught just after the pellet wore off
pacman-caught-by-revived = Caught by a ghost fresh from the house
pacman-the-chaser = the Chaser
pacman-the-ambusher = the Ambusher
pacman-the-flanker = the Flanker
pacman-the-drifter = the Drifter
pacman-chaser = Chaser
pacman-chaser-habit = follows you
pacman-ambusher = Ambusher
pacman-ambusher-habit = cuts you off
pacman-flanker = Flanker
pacman-flanker-habit = goes round
pacman-drifter = Drifter
pacman-drifter-habit = keeps away
pacman-choose = Choose a power
pacman-feast = Feast
pacman-feast-line = Pellets last twice as long
pacman-magnet = Magnet
pacman-magnet-line = Nearby dots fly to you
pacman-shield = Shield
pacman-shield-line = Stops one ghost in each maze
pacman-gate = Gate
pacman-gate-line = Only you can use the tunnel
pacman-dash = Dash
pacman-dash-line = You move faster
pacman-frost = Frost
pacman-frost-line = Hunting ghosts slow down near you
pacman-bounty = Bounty
pacman-bounty-line = Ghosts are worth triple
pacman-gold = Gold
pacman-gold-line = Dots are worth double
pacman-harvest = Harvest
pacman-harvest-line = Fruit stays, and works as a pellet
pacman-lock = Lock
pacman-lock-line = Ghosts wait longer in their house
pacman-dots-stat = { $count ->
    [one] dot
   *[other] dots
}
pacman-ghosts-stat = { $count ->
    [one] ghost
   *[other] ghosts
}
pacman-time-stat = time
pacman-chain-stat = best chain
pacman-lives = { $count ->
    [one] { $count } life left
   *[other] { $count } lives left
}
pacman-neon = Neon
pacman-hedge = Hedge
pacman-ember = Ember
pacman-score-goal = { $count ->
    [one] Score { $count } point
   *[other] Score { $count } points
}
pacman-dots-goal = { $count ->
    [one] Eat { $count } dot
   *[other] Eat { $count } dots
}
pacman-dots = { $count ->
    [one] { $count } dot
   *[other] { $count } dots
}
pacman-ghosts-goal = { $count ->
    [one] Eat { $count } ghost
   *[other] Eat { $count } ghosts
}
pacman-ghosts = { $count ->
    [one] { $count } ghost
   *[other] { $count } ghosts
}
pacman-fruit-goal = { $count ->
    [one] Eat { $count } fruit
   *[other] Eat { $count } fruits
}
pacman-fruit = { $count ->
    [one] { $count } fruit
   *[other] { $count } fruits
}
pacman-early-turns-goal = { $count ->
    [one] Swipe before { $count } corner
   *[other] Swipe before { $count } corners
}
pacman-early-turns = { $count ->
    [one] { $count } early turn
   *[other] { $count } early turns
}
pacman-reversals-goal = { $count ->
    [one] Turn back { $count } time
   *[other] Turn back { $count } times
}
pacman-reversals = { $count ->
    [one] { $count } turn back
   *[other] { $count } turns back
}
pacman-seconds-goal = { $count ->
    [one] Last { $count } second
   *[other] Last { $count } seconds
}
pacman-seconds = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}
pacman-level-goal = Reach level { $count }
pacman-level-reached = level { $count }
pacman-chain-goal = { $count ->
    [one] Chain { $count } dot
   *[other] Chain { $count } dots
}
pacman-chain-length = a chain of { $count }
