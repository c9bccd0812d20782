// The shapes of what the server sends: see views.py, and the core's snapshot.py.

/**
 * @typedef {object} Pile
 * @property {string} name
 * @property {string} label
 * @property {string[]} cards Codes such as "TH", with the top card last.
 * @property {number} column
 * @property {number} row
 * @property {boolean} aside
 * @property {string} key
 * @property {string} title
 * @property {number} face_down
 * @property {string} blank
 * @property {string | null} wants
 * @property {boolean} gives
 * @property {boolean} spread
 *
 * @typedef {{name: string, piles: string[], value: string, worth: string, tone: string, detail: string}} Hand
 * @typedef {{piles: Pile[], hands: Hand[], dealt: string | null, caption: string, legend: [string, number][]}} Layout
 * @typedef {{title: string, text: string, tone: string}} Note
 * @typedef {{card: string | null, source: Pile, target: Pile, placed: boolean, cards: number}} Step
 * @typedef {{steps: Step[], reason: string, is_nudge: boolean, why_slow: string | null}} Hint
 *
 * @typedef {object} Snapshot
 * @property {string | null} rules
 * @property {string | null} deal
 * @property {number} number
 * @property {Layout} layout
 * @property {{label: string, score: number, out_of: number | null}} gauge
 * @property {Step | null} last
 * @property {boolean} finished
 * @property {boolean} won
 * @property {Note | null} note
 * @property {string[]} targets
 * @property {Hint | null} hint
 * @property {Note | null} light
 * @property {string[]} afterwords
 * @property {string | null} to_share
 * @property {boolean} assisted
 * @property {boolean} practice
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {number | null} seconds
 *
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {string[]} emblem
 * @property {string} success
 * @property {{keys: string[], line: string, label: string, help: string}[]} shortcuts
 *
 * @typedef {{number: number, text: string, cost: number, grade: string | null}} Remark
 *
 * @typedef {object} Review
 * @property {string[]} summary
 * @property {Remark[]} remarks
 * @property {number[]} course
 * @property {string} measure
 * @property {[number, number]} scale
 *
 * @typedef {object} PastGame
 * @property {number} id
 * @property {string} played
 * @property {string} game
 * @property {string} deal
 * @property {number} moves
 * @property {string} time
 * @property {number} score
 * @property {string} result
 * @property {boolean} [finished]
 *
 * @typedef {object} Tally
 * @property {string} title
 * @property {string} kind
 * @property {string} success
 * @property {number} played
 * @property {number} won
 * @property {string} rate
 * @property {number} streak
 * @property {number} best_streak
 * @property {number | null} best_score
 * @property {number | null} mean_score
 * @property {Record<string, number>} scores
 * @property {number[]} accuracies
 *
 * @typedef {object} Common
 * @property {string} turn
 * @property {number} visit
 * @property {string} address
 * @property {Record<string, string>} preferences
 * @property {string[]} notices
 * @property {boolean} searching
 * @property {boolean} watching
 * @property {number | null} progress
 * @property {string | null} whySlow
 * @property {string | null} refusal
 * @property {boolean} stale
 *
 * @typedef {object} TableFields
 * @property {"table"} screen
 * @property {"game" | "lesson" | "exercise" | "replay" | "review" | "solution"} mode
 * @property {Game} game
 * @property {Snapshot} now
 * @property {string[]} unseen
 * @property {string} changed What a screen reader should hear.
 * @property {string[]} plan The hint's steps, in words.
 * @property {string | null} outlook
 * @property {{pile: string, cards: number | null} | null} [grip]
 * @property {Record<string, Hand[]>} [previews]
 * @property {string[] | null} [log]
 * @property {number | null} [id]
 * @property {boolean} [isOver]
 * @property {boolean} [helpWouldCost]
 * @property {boolean} [lightIsOn]
 * @property {boolean} [settled]
 * @property {number} [number]
 * @property {number} [length]
 * @property {string | null} [played]
 * @property {Review | null} [review]
 *
 * @typedef {object} StartFields
 * @property {"start"} screen
 * @property {Game[]} games
 * @property {Game} game
 * @property {string | null} rules
 * @property {boolean} practice
 * @property {string} variant
 * @property {string[][]} variants
 * @property {{deal: string, done: boolean, streak: number}} daily
 * @property {PastGame | null} unfinished
 *
 * @typedef {Common & TableFields} TableView
 * @typedef {Common & StartFields} StartView
 * @typedef {Common & {screen: "history", past: PastGame[]}} HistoryView
 * @typedef {Common & {screen: "statistics", tallies: Tally[]}} StatisticsView
 * @typedef {Common & {screen: "options", options: [string, string, string[]][]}} OptionsView
 * @typedef {Common & {screen: "rules", game: Game, text: string}} RulesView
 * @typedef {Common & {screen: "waiting"}} WaitingView
 * @typedef {HistoryView | StatisticsView | OptionsView | RulesView | WaitingView} PageView
 * @typedef {TableView | StartView | PageView} View
 */

export {};
