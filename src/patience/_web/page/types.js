// The shapes of what the core sends: see _play/view.py and _web/tabs.py.

/**
 * @typedef {object} Pile
 * @property {string} name
 * @property {string} label
 * @property {string[]} cards Codes such as "TH", with the top card last.
 * @property {number} column
 * @property {number} row
 * @property {boolean} aside
 * @property {string} title
 * @property {number} face_down
 * @property {string} blank
 * @property {string | null} wants
 * @property {boolean} gives
 * @property {boolean} spread
 * @property {"" | "down" | "across"} fan
 * @property {number} showing
 * @property {string[]} known
 * @property {string} key
 * @property {string} group_key
 *
 * @typedef {{name: string, piles: string[], value: string, worth: string, tone: string, detail: string}} Hand
 * @typedef {{piles: Pile[], hands: Hand[], dealt: string | null, caption: string, legend: [string, number][]}} Layout
 * @typedef {{title: string, text: string, tone: string}} Note
 * @typedef {{card: string | null, source: Pile, target: Pile, placed: boolean, cards: number}} Step
 *
 * @typedef {object} Board
 * @property {number} number
 * @property {Layout} layout
 * @property {{label: string, score: number, out_of: number | null}} gauge
 * @property {Step | null} last
 * @property {boolean} finished
 * @property {boolean} won
 * @property {{steps: Step[]} | null} hint
 * @property {boolean} movable
 * @property {string | null} held
 * @property {number} held_count
 * @property {string[]} targets
 * @property {string | null} aim
 * @property {string} typed
 * @property {Record<string, Hand[]>} previews
 *
 * @typedef {object} Button
 * @property {string} label
 * @property {string[]} command
 * @property {string} place
 * @property {boolean} enabled
 * @property {string} detail
 * @property {boolean} primary
 * @property {string} group
 * @property {[string, string][]} choices
 *
 * @typedef {{title: string, detail: string, cells: string[], buttons: Button[], tone: string}} Row
 * @typedef {{name: string, title: string, text: string[], buttons: Button[], rows: Row[]}} Dialog
 *
 * @typedef {object} Timeline
 * @property {number} number
 * @property {number} length
 * @property {string} caption
 * @property {boolean} running
 * @property {{course: number[], measure: string} | null} review
 * @property {[number, number] | null} scale
 * @property {Record<number, string>} marks
 *
 * @typedef {object} Section Of the statistics.
 * @property {string} title
 * @property {string[]} headings
 * @property {string[][]} rows Each a kind of game, and its figures.
 * @property {string[]} facts
 * @property {string} chart
 * @property {Record<string, number>} scores
 * @property {string[]} trend
 * @property {number[]} accuracies
 *
 * @typedef {object} Day Of the calendar.
 * @property {number} number
 * @property {string} sign
 * @property {string} mark
 * @property {string} detail
 * @property {string[]} command
 * @property {boolean} is_today
 * @property {boolean} is_future
 *
 * @typedef {object} Content Each screen with no board has some of these.
 * @property {string} text
 * @property {Section[]} sections
 * @property {[string, Row[]][]} costliest Each rule set's heading, and its principles.
 * @property {Board} picture
 * @property {[string, string[]][]} piles Each kind, with the names of its piles.
 * @property {string[]} paragraphs
 * @property {string} month
 * @property {string[]} weekdays
 * @property {(Day | null)[][]} weeks
 * @property {[string, string][]} keys
 *
 * @typedef {object} View
 * @property {string} screen
 * @property {string} title
 * @property {string} address
 * @property {string} turn
 * @property {string[]} details
 * @property {Note[]} badges
 * @property {Board | null} board
 * @property {{seconds: number | null, stops_at: number | null} | null} game
 * @property {Timeline | null} timeline
 * @property {Row[]} rows
 * @property {Content} content
 * @property {Button[]} buttons
 * @property {Note | null} message
 * @property {Dialog | null} dialog
 * @property {string | null} warning
 * @property {Record<string, string>} options
 * @property {number | null} progress
 * @property {boolean} searching
 * @property {string[]} notices
 * @property {boolean} opened
 * @property {boolean} refused
 * @property {boolean} dropped
 * @property {string} export
 *
 * @typedef {View & {board: Board}} TableView
 */

export {};
