/**
 * What the practice table is sent. `companion/coach.py` and `views/practice/` make each.
 *
 * @typedef {{text: string, notes?: string[]}} Line
 * @typedef {{name: string, title: string | null, cards: number, points: number,
 *   status: string | null}} Sitter
 * @typedef {{heading: string, seats: Sitter[], turn: number | null, pile: [number, string[]][],
 *   held: string[], banners: string[], line: Line}} Frame
 * @typedef {{prompt: string, verb: string, count?: number, may_pass?: boolean, plays?: string[][],
 *   picks?: Record<string, string[]>, dimmed?: Record<string, string>}} Ask
 * @typedef {{heading: string, note: string | null, is_final: boolean, finishes: {seat: number,
 *   position: number, title: string, gained: number, points: number}[]}} Result
 * @typedef {{day: string, players: number,
 *   scores: {position: number, name: string, points: number, is_yours: boolean}[]}} Leaderboard
 * @typedef {{match: string, step: number, earlier: Line[] | null, frames: Frame[], ask: Ask | null,
 *   result: Result | null, leaderboard: Leaderboard | null}} Scene
 * @typedef {{how_to_play: string[], order: string[], card_rules: [string, string][]}} Guide
 *
 * @typedef {{slot: string, title: string | null, scene: Scene, guide: Guide}} Table
 * @typedef {{name: string, left_out: string[], preset?: string, code?: string,
 *   player?: string | null}} Offer
 * @typedef {{games: Offer[], leaderboard: Leaderboard,
 *   under_way: Record<string, {hand: number, level: string, title: string | null,
 *   day: string | null}>}} Menu
 */

export {};
