// The shapes of what the engine is sent and gives back. docs/routes.md describes them.

/**
 * @typedef {Record<string, string>} Text The same words, by language.
 * @typedef {{ row: number, column: number }} Place Counted from 1.
 *
 * @typedef {object} Tile
 * @property {string} tile
 * @property {number} cost
 * @property {string | null} feature
 * @property {string | null} color
 * @property {string} [toward]
 * @property {boolean} fireproof
 * @property {boolean} [fragile]
 *
 * @typedef {Record<string, Tile>} Legend
 *
 * @typedef {{ to: string | number[][], cost?: number, charges?: number }} Jump
 *
 * @typedef {object} Rules The other keys of a level file's header, where it gives them.
 * @property {number} [charges]
 * @property {number | false} [walk]
 * @property {Partial<Record<"straight" | "quarter" | "reverse", number | false>>} [turn]
 * @property {string} [facing]
 * @property {Jump[]} [jumps]
 * @property {string} [win]
 * @property {string} [keys]
 *
 * @typedef {object} Level
 * @property {string | null} title
 * @property {number | null} par
 * @property {string} edge
 * @property {string} clock
 * @property {Rules} [rules]
 * @property {Legend} legend
 * @property {string[]} rows
 *
 * @typedef {object} Moved A run of equal steps.
 * @property {"moved"} event
 * @property {number} down
 * @property {number} right
 * @property {number} seconds
 * @property {number} count
 * @property {boolean} [leaps] Whether each touches only the cell where it lands.
 * @property {boolean} [ends] Whether each is the last of its move.
 *
 * @typedef {{ event: "gained", feature: string, color: string | null }} Gained
 * @typedef {{ event: "spent", charges: number }} Spent
 * @typedef {{ event: "pushed", down: number, right: number }} Pushed
 * @typedef {{ event: "opened", color: string }} Opened
 *
 * @typedef {object} Track A replay.
 * @property {string} moves
 * @property {(Moved | Gained | Spent | Pushed | Opened | { event: "filled" | "broke" })[]} events
 * @property {string} outcome
 * @property {number} time
 *
 * @typedef {object} Findings
 * @property {number} routes
 * @property {boolean} routes_capped
 * @property {Track | null} second
 * @property {Track | null} trap
 * @property {number[]} trap_cells
 * @property {number | null} slack
 * @property {Place[]} unused
 * @property {number | null} difficulty
 * @property {number | null} decoys
 *
 * @typedef {object} Check
 * @property {Track | null} best
 * @property {{ message: string } | null} obstacle
 * @property {{ track: Track, message: string } | null} attempt
 * @property {Findings | null} findings
 * @property {string[]} violations
 * @property {string | null} answer What the judge expects.
 * @property {number} addend What the judge adds to a time.
 *
 * @typedef {{ name: string, row: number, rows: number }} Floor Its first row counts from 1.
 *
 * @typedef {object} Position How a game stands after its moves.
 * @property {string | null} heading
 * @property {{ move: string, cell: Place }[]} jumps The ones that can be made.
 * @property {number} levers_barring The levers that keep a way out here shut.
 *
 * @typedef {object} Played
 * @property {Track} track
 * @property {Position} position
 * @property {Track | null} hint
 * @property {(number | null)[] | null} fire
 * @property {(number | null)[] | null} arrivals
 * @property {string[]} rules A phrase for each unusual rule of the header.
 * @property {Floor[]} floors None where there is just one.
 *
 * @typedef {object} Trace
 * @property {number} expanded
 * @property {(number | null)[]} reached
 * @property {boolean} finished
 * @property {number | null} time
 * @property {Track | null} track
 * @property {string | null} note Why its answer is wrong on this map, or why it has none.
 *
 * @typedef {object} Origin The text that a level was read from, and goes back into.
 * @property {string} format
 * @property {number} case
 * @property {number} cases
 * @property {string} text
 *
 * @typedef {{ level: Level, origin?: Origin }} Document
 * @typedef {{ level: Level, origin: Origin, notes: string[] }} Reading
 * @typedef {{ name: string, level: Level, origin: Origin }} Named
 * @typedef {Named & { revision: string }} NamedFile
 *
 * @typedef {object} Kind A terrain or a feature.
 * @property {string} name
 * @property {Text} noun
 * @property {Text | null} effect
 * @property {number | null} quota How many cells may have it, in one colour.
 * @property {Tile} tile
 * @property {Record<string, string>} symbols The character to try first, by `toward` or "".
 *
 * @typedef {{ name: string } | { file: string }} Choice A problem, or the text of its file.
 * @typedef {{ feature: string, right: boolean, bottom: boolean }} Anchor An end whose place is fixed.
 *
 * @typedef {object} Problem
 * @property {string} name
 * @property {string} id
 * @property {string} judge
 * @property {string} number
 * @property {string | null} function The name by which its judge calls a solution.
 * @property {Text} title
 * @property {string[]} titles Its judge's own.
 * @property {Text} description
 * @property {string} example
 * @property {boolean} has_levels If not, its maps are only shown, as charts.
 * @property {boolean} is_table Whether it asks for the distance to every cell.
 * @property {boolean} needs_right Whether only a right program knows its answers.
 * @property {Anchor[]} anchors
 * @property {Tile} ground
 * @property {Legend} legend
 * @property {{ unit: string, hazard: string }} terms
 *
 * @typedef {object} Chart A map that is no level, with what its problem's question finds on it.
 * @property {string} format
 * @property {number} case
 * @property {number} cases
 * @property {string} answer
 * @property {string} headline
 * @property {string} svg
 *
 * @typedef {object} Start
 * @property {NamedFile | null} file
 * @property {boolean} writable Whether the host lets Save replace that file.
 * @property {boolean} withheld Whether the host has a file that this address gives no right to.
 * @property {(Named & { title: Text })[]} examples
 * @property {Problem[]} problems
 * @property {Kind[]} kinds
 * @property {Legend} legend
 * @property {string[]} algorithms
 * @property {Record<string, Text>} algorithm_titles
 * @property {{ name: string, title: Text }[]} order_rules
 * @property {Record<"side" | "cells" | "bytes" | "seconds" | "cost" | "charges", number>} limits
 */

export {};
