### The studio's page. Any message may use $unit, which is what the open level's clock counts, and
### $hazard, which is what spreads in it.

## Parts of other messages, which each language has as it needs

part-time =
    { $unit ->
        [cost] a cost of { $time }
       *[other] { $time } { part-unit }{ $time ->
            [1] { "" }
           *[other] s
        }
    }
part-unit =
    { $unit ->
        [minutes] minute
        [days] day
        [cells] cell
        [moves] move
        [turns] turn
        [cost] cost
       *[seconds] second
    }
part-instant = { part-unit } { $time }
part-in-time =
    { $unit ->
        [cost] at { part-time }
        [turns] with { part-time }
       *[other] in { part-time }
    }
hazard =
    { $hazard ->
        [water] Water
        [monsters] Monster
       *[fire] Fire
    }

## Around the map

views = Views
view-edit = Edit
view-play = Play
view-watch = Watch
open = Open
generate = Generate
download = Download
save = Save
other-language = 한국어
close = Close
board = Map
other-board = Map of the second search
zoom-in = Zoom in (+)
zoom-out = Zoom out (−)
zoom-fit = Fit the map (F)
place = row { $row }, column { $column }
previous = Previous map
next = Next
pager-place = { $number } of { $cases }
case-kept = Your edits to map { $number } are kept in this input.
judge-counts = (the judge counts { $total })
move-count =
    { $moves ->
        [1] 1 move
       *[other] { $moves } moves
    }

## Painting

edit-help = Drag to paint, right-click to erase. On the map, arrows move, Space paints and Shift+arrows draw.
edit-help-touch = One finger paints. Two move and zoom the map.
undo = Undo (Ctrl+Z)
redo = Redo (Ctrl+Y)
tool = Tool
tool-pen = Brush (B)
tool-box = Rectangle (R)
tool-pick = Pick a tile (I, or Alt+click)
tool-pan = Move the map (M)
tiles = Tiles
all-tiles = Also tiles that this problem lacks
cost = Seconds
color = Colour
toward = Points
on-ice = On ice
fireproof = Fireproof
fragile = Fragile
cell-cost = costs { $time }
cell-arrival = you: { part-instant }
cell-ignition = { hazard }: { part-instant }

## The level's header

level = Level
title = Title
width = Width
height = Height
par = Par
edge = Outside the map
edge-wall = Wall: it blocks
edge-void = Void: it kills
edge-exit = Exit: step out to win
edge-border = Wall; border cells are exits
clock = The clock counts
clock-cells = The seconds of each cell
clock-moves = One second a move
win = To win
win-exit = Stop on an exit
win-items = Collect every key and lever
keys = Keys
keys-kept = One key opens every door
keys-spent = Each door uses up a key
charges = Charges
movement = Moves, and their extra seconds
extra-seconds = Extra seconds
walk = Walk
turn-straight = Go straight on
turn-quarter = Turn left or right
turn-reverse = Turn back
facing = Heading at the start
facing-none = None
facing-u = Up
facing-d = Down
facing-l = Left
facing-r = Right
jumps = Jumps
jump = Jump
jump-knight = As a knight
jump-diagonal = Diagonally
jump-listed = By a list of offsets
jump-offsets = Offsets, each (down,right)
add-jump = Add a jump
bad-par = Par is a whole number, 0 or more.
bad-size = A map here has 1 to { $side } cells a side, and at most { $cells } in all.
bad-number = That must be a whole number from 0 to { $most }.
bad-offsets = Give pairs of whole numbers, such as (0,2) (0,-2).

## Findings

findings = Findings
solving = Solving…
escape-in = Escape { part-in-time }
no-escape = No escape
no-answer = No answer yet
table = Distances from the start
table-about = This problem has no exit. It asks for the time to every cell, which the map shows.
table-searched = every cell in reach
routes =
    { $routes ->
        [1] The best route is unique
       *[other] { $routes } equally good routes
    }
routes-capped = More than 10¹⁵ equally good routes
traps =
    { $traps ->
        [0] No traps
        [1] 1 cell can trap the player
       *[other] { $traps } cells can trap the player
    }
slack =
    { $time ->
        [0] Slack: not a { part-unit } to spare
       *[other] Slack: you can wait { part-time }
    }
slack-endless = Slack: you can wait for ever
unused = Tiles that no best route uses: { $cells }
difficulty = Difficulty { $score }
decoys =
    { $decoys ->
        [0] No decoy: no wrong move looks right
        [1] 1 decoy: a wrong move that looks right
       *[other] { $decoys } decoys: wrong moves that look right
    }
too-large-to-check = Too many states to count routes, traps and slack here. Try “gridescape check”.
par-right = Par { $par } is the best time
par-wrong = Par { $par } is not the best time.
set-par = Set it to { $par }
origin = Input
map-of = of { $cases }
fits = The map keeps this problem’s rules.
unfit = The map has left this problem’s rules.
show = Show
show-best = Best route
show-second = Second route
show-traps = Traps
show-trap = Way into a trap
show-fire = { hazard } times
show-arrivals = Your times

## The legend

legend = Legend
ground-floor = you stop on it
ground-wall = it blocks the way
ground-ice = you slide across it
ground-hole = you fall in
mark-runner = You
mark-cost = What it costs to enter, if not 1
mark-fireproof = Fireproof
mark-fragile = Fragile ground: becomes a hole as you leave it
mark-filled = A hole that a block has filled
mark-ignition =
    { $hazard ->
        [water] When it floods
        [monsters] When a monster can be there
       *[fire] When it ignites
    }
mark-arrival = The soonest that you can stop there
mark-burning =
    { $hazard ->
        [water] Flooded
        [monsters] A monster can be there
       *[fire] Burning
    }
mark-route = Route
mark-second = Another best route
mark-attempt = The best attempt
mark-leap = A leap, over what lies between
mark-landing = You can jump here
mark-hint = Hint
mark-trap = Quickest way into a trap
mark-traps = Trap: no win from here
mark-unused = No best route uses it
mark-searched = Searched
mark-front = Just searched
mark-edge-void = Edge: you fall off
mark-edge-exit = Edge: step out to win
mark-edge-border = Edge: stop beside it to win

## Play

play-help = Arrows or WASD move. H gives a hint, Z undoes and R restarts.
play-help-jumps = Arrows or WASD walk; click a ring, or press a digit, to jump. H gives a hint, Z undoes and R restarts.
score-time =
    { $unit ->
        [seconds] Time
        [minutes] Time
        [days] Time
        [turns] Turns
        [cost] Cost
       *[moves] Count
    }
moves = Moves
up = Up
down = Down
left = Left
right = Right
hint = Hint
take-back = Undo
restart = Restart
charges-left = Charges { $left }/{ $charges }
heading = Heading { $arrow }
goal =
    { $win ->
        [items] Collect every key and lever, as soon as you can.
        [table] Walk anywhere. The clock counts your way.
       *[exit] Get out as soon as you can.
    }{ $touch ->
        [walk] { " " }Swipe the map to move.
        [both] { " " }Use the arrows to walk, and tap a ring to jump.
        [jumps] { " " }Tap a ring to jump.
       *[other] { "" }
    }
rule-goal =
    { $goal ->
        [items] Collect every key and lever
       *[other] { $levers ->
            [true] Pull every lever, then get
           *[false] Get
        } { $goal ->
            [exit] off the edge of the map
            [border] to a cell on the border
           *[wall] to an exit
        }
    }{ $fire ->
        [true] , ahead of the fire, which spreads a cell a second
       *[false] { "" }
    }
rule-void = a step off the map is fatal
rule-moves = each move takes one second, however far it goes
next-key = Press N for the next one.
restarted = Restarted. Undo brings the last game back.
blocked = That way is blocked.
exit-shut =
    { $levers ->
        [1] The way out is shut until you pull 1 more lever.
       *[other] The way out is shut until you pull { $levers } more levers.
    }
escaped = You escaped { part-in-time }!
behind-best =
    { $time ->
        [0] Nobody can do better.
       *[other] The best route saves { part-time }.
    }
lost =
    { $outcome ->
        [burned] { $hazard ->
            [water] The water
            [monsters] A monster
           *[fire] The fire
        } caught you at { part-instant }.
        [fell] You fell at { part-instant }.
        [endless] That walk goes round for ever.
       *[other] The game is lost.
    }
hint-is =
    { $move ->
        [U] Go up.
        [D] Go down.
        [L] Go left.
        [R] Go right.
       *[jump] Jump { $jump }.
    } From here you can be out at { part-instant }.
no-hint = There is no escape from here.

## Watch

watch-help = Space plays and pauses. ← and → step, Home and End jump.
the-escape = Best escape
two-searches = Two searches
first-algorithm = First algorithm
second-algorithm = Second algorithm
timeline = Timeline
step-back = One step back (←)
step-on = One step on (→)
speed = Speed
pause = Pause (Space)
resume = Play (Space)
reading = { part-instant } of { $end }
about-searches = Both expand states at the same rate. A state is a cell with what the runner has there: levers, keys, charges and heading.
states =
    { $states ->
        [1] 1 state
       *[other] { $states } states
    }
expanded = { $now } of { states }
optimal = fastest
not-optimal = wrong: the best is { part-time }
stopped = stopped

## Open

paste-heading = Paste a level or a problem’s input
pasted = Pasted text
format = Format
detect = Detect
case = Map number
choose-file = Choose a file…
read = Read
read-as =
    Read as “{ $format }”.{ $cases ->
        [1] { "" }
       *[other] { " " }This is map { $number } of { $cases }.
    }
chart-about = { $format }, map { $number } of { $cases }. This problem asks for no escape, so its maps cannot be painted or played. Change the text or the map number above, and read it again.
chart-answer = The judge expects
campaign = Campaign
unreadable-at = Line { $line }, column { $column }: { $cause }
choose-format = Choose the format and read it again.
is-program = This looks like a program, and Open reads only maps. To test a solution, use Hunt.
take-to-hunt = Take it to Hunt
too-long = The page takes at most { $most } MiB at once. Open a larger file with “gridescape studio FILE”.
examples = Examples
empty-room = Empty room
problems = Judge problems
problem-search = Search by number, title or address
no-problems = No problem has all of those words.
judge = { $judge }

## Stored levels

stored = Your levels, kept in this browser
untitled = Untitled { $mark }
is-open = open now
needs-newer = Needs a newer gridescape
delete = Delete
delete-named = Delete { $name }
confirm-delete = Delete “{ $name }” and its undo history?
earlier-kept = “{ $name }” is kept under Open.
go-back = Go back to it
not-stored = The browser could not store your work. Download the level to keep it.
outdated = A newer gridescape has taken over the stored levels, so this tab stores nothing more.
reload = Reload
backup = Download them all
restored = Levels added: { $added }. Here already: { $known }.
backup-broken = This file of levels is damaged, so nothing was added.
backup-newer = This file of levels needs a newer gridescape.

## The command line's file

edits-restored = This is { $name } with your earlier edits. The file itself is unchanged.
open-unedited = Open it without them
saved = Saved { $name }.
not-saved = Not saved. { $cause }
open-changed = Open it as it is now

## Generate

order-rules = Rules that must matter
order-width = Width
order-height = Height
order-moves = Moves
order-most-moves = Up to (optional)
order-easiest = Difficulty from (optional)
order-hardest = Up to (optional)
order-seed = Seed (optional)
order-unique = Only one best route
order-no-traps = No traps
order-by-moves = The clock counts moves
order-unsolvable = No escape
generating = Searching for a level…
generated = Generated from seed { $seed }.
nearest-miss = No level met the whole order in time, so this is the nearest miss. { $missed }

## Download

as-input = Judge input
as-input-note = All its maps, with this one as you edited it
as-copy = Copy the judge input
as-copy-note = The same text, to the clipboard
as-level = Level file
as-level-note = For the other gridescape commands
as-svg = SVG picture
as-svg-note = The route and its times, sharp at any size
as-png = PNG picture
as-png-note = The same picture, to post anywhere
as-gif = GIF animation
as-gif-note = The whole escape
as-all = All your levels
as-all-note = One file, which Open reads back
preparing = Preparing the file…
copied = The input is on the clipboard.
not-copied = The browser refused the clipboard. Download the input instead.

## Advice in place of the engine's refusal

advice-no-start = The map has no start. In Edit, choose Start (6) and paint one cell.
advice-no-exit = The map has no exit. In Edit, paint an Exit (7), or make the outside an exit.
advice-too-many-states = There are too many states to search here. Try “gridescape solve”.
advice-no-engine = The engine could not be loaded. Check the connection, and this page goes on; your work is kept.
advice-trap = The engine stopped, most likely for want of memory. Try a smaller map, or “gridescape studio”.
advice-offline = The studio has stopped. Run “gridescape studio --port { $port }” again, and this page goes on; your work is kept.
advice-no-secret = This address does not open the studio’s file: its secret is missing, from an earlier run, or another user’s. Open the whole address that “gridescape studio” printed last; your work is kept.

## Share

share = Share
share-copied = The link is on the clipboard.
share-copy = Copy this link.
share-holds =
    { $holds ->
        [failure] It holds the failing input, and no code.
        [problem] It leads to this problem’s Hunt, and holds no code.
       *[level] It holds the whole level, and no code.
    }
share-reach-site = Anyone can open it.
share-reach-studio = It opens for anyone who runs “gridescape studio” on the same port.
share-too-large = This level is too large for a link. Download it and send the file.
link-opened = Opened the level from the link.
link-broken = The link’s level cannot be opened. { $cause }
link-cut = The link is damaged, or was cut short when it was copied.
link-too-large = The link’s level is too large to open. Ask for it as a file.

## Hunt: the form

view-hunt = Hunt
hunt-about = Paste your solution to a maze or grid problem, and see the smallest map that breaks it and the line that is wrong.
hunt-stays-in-browser = Your code stays in this browser.
hunt-stays-here = Your code stays on this computer.
hunt-try = Try a wrong solution
hunt-problem = Problem
hunt-own = A problem file of my own
hunt-own-note = For a problem that is not listed
hunt-none-found = No listed problem matches. You can describe it in a problem file.
hunt-file = Problem file (TOML). “gridescape problems 2178 --toml” prints one to start from
hunt-function = Paste the function “{ $name }”, or a program that reads standard input.
hunt-program = Paste a program that reads standard input.
hunt-source = Your solution
hunt-source-empty = Paste your code here
hunt-language = Language
hunt-keys = Ctrl+Enter starts. Tab indents, so press Esc and then Tab to leave the editor.
hunt-right-fold = Compare with a right program (optional)
hunt-right = The right program
hunt-right-empty = An accepted solution, or a brute force
hunt-right-language = Language of the right program
hunt-start = Find a counterexample
hunt-stop = Stop
hunt-no-problem = Choose the problem first.
hunt-no-file = Paste the problem file first.
hunt-empty = Paste a solution first.
hunt-no-right = This problem file takes its answers from a right program. Paste one too.
hunt-kept = Your code is unchanged.
hunt-replace = Replace it with the new text
hunt-replaced = The code was replaced.
hunt-undo = Undo
hunt-came-along = The code that you pasted came along to this problem.
hunt-left-behind = Your code is kept under { $problem }.
hunt-bring = Use it here too
hunt-offline = The studio has stopped. Run “gridescape studio --port { $port }” again, and open the new address that it prints; your code is kept.
hunt-too-long = That is too large to be a solution.
hunt-not-text = That file is not text in UTF-8. Open it in your editor, and paste the code.
hunt-not-stored = The browser could not store your code. Copy it somewhere to keep it.

## Hunt: the result

hunt-outcome = Result
hunt-waiting = The map that breaks your solution will be drawn here, with the right answer and the reason.
hunt-running = Hunting…
hunt-stopped = Stopped.
hunt-cut-short = The hunt was stopped before it had finished looking for the cause and a repair.
hunt-changed = The code has changed, so hunt again. This map broke the earlier code.
hunt-meant = It fails this problem’s example, but solves another’s. Did you mean that one?
hunt-input = Input
hunt-arguments = As arguments
hunt-expected = Expected
hunt-got = Your answer
hunt-right-got = The right program’s answer
hunt-silent = (nothing)
hunt-stderr = Errors
hunt-nearby = A mirror image that it gets right
hunt-recorded = The small map that was recorded
hunt-at-fault = The fault:
hunt-suspects = Look first at:
hunt-line = line { $line }
hunt-repair = Show the repair
hunt-partial-repair = Show an edit that helps
hunt-apply = Apply it to my code
hunt-copy = Copy the input
hunt-copy-arguments = Copy the arguments
hunt-watch = Watch this map
hunt-share = Share this input
hunt-way-out = Try those maps on your own computer

## Hunt, on the static site

hunt-unsupported = This browser cannot hunt, since it lacks WebAssembly’s promise integration. Use Chrome or Edge 137, Firefox 153, Safari 27 or a later one, or your own computer:
hunt-other-language = This is { $language }, and a browser runs only Python and JavaScript. The same page hunts it on your own computer:
hunt-not-loaded = The site’s file “{ $name }” could not be loaded. Check the connection and try again.
hunt-not-started = The browser could not start this language.
hunt-lacks = The program uses “{ $name }”, which is not available in the browser. It can be hunted on your own computer.
hunt-invalid =
    { $role ->
        [right] The right program
       *[source] Your solution
    } has a syntax error. Mend it, or choose its language.
way-pip = Install gridescape, with Python 3.10 or later:
way-cargo =
    { $is_second ->
        [true] If that finds no version for your system, install
       *[false] Install
    } Rust and a C compiler, unpack the source of gridescape, and run this in its folder:
way-rust = Get Rust
way-source = Download the source
way-start = With your language’s compiler installed, start the studio:
way-trust = Only Linux can confine a program. Elsewhere --trust lets it run with your own rights, so paste only code that you trust.
way-open = Open the address that it prints, and paste your code into Hunt there.
way-tests-note = Or run the problem’s tests yourself. Each .in file is an input, and the .ans file beside it is the right output.
way-tests = Download the tests
