// Package nudge makes the daily puzzle. The player turns the daily number's
// reels by a few steps, and looks for three target badges within reach.
package nudge

import "sync"

// Steps is how many nudges a try may use. One nudge turns one of the six reels
// one digit up or down, and 9 is next to 0.
const Steps = 4

// Reach is how many numbers a try can show, the daily number included.
const Reach = 1289

// half is how many values three reels show.
const half = 1000

// A move is one way to turn the reels in a try. It is written as the six digits that it
// adds to the reels, without carrying: 100009 turns the first up and the last down.
type move struct {
	left, right uint8 // its halves, as indexes into halfMoves
	nudges      uint8
}

// halfMoves are the moves of three reels, and moves those of all six. Both are in
// rising order, as in templates/scripts/game/nudge/reels.ts.
var halfMoves, moves = func() (halves []int, all [Reach]move) {
	for digits := range half {
		if distance(0, digits) <= Steps {
			halves = append(halves, digits)
		}
	}
	found := all[:0]
	for i, left := range halves {
		for j, right := range halves {
			if nudges := distance(0, left*half+right); nudges <= Steps {
				found = append(found, move{uint8(i), uint8(j), uint8(nudges)})
			}
		}
	}
	return halves, [Reach]move(found)
}()

// distance returns the fewest nudges that turn one number into another.
func distance(a, b int) (nudges int) {
	for range 6 {
		up := (a%10 - b%10 + 10) % 10
		nudges, a, b = nudges+min(up, 10-up), a/10, b/10
	}
	return nudges
}

// turned has what each of halfMoves makes of each value of three reels.
var turned = sync.OnceValue(func() [][]int32 {
	all := make([][]int32, half)
	for reels := range half {
		for _, by := range halfMoves {
			all[reels] = append(all[reels], int32((reels/100+by/100)%10*100+(reels/10+by/10)%10*10+(reels+by)%10))
		}
	}
	return all
})

// reachOf returns the number that each move makes of n. The reels show n with
// leading zeros, and 1,000,000 as 000000.
func reachOf(n int) (reach [Reach]int32) {
	left, right := turned()[n/half%half], turned()[n%half]
	for i, m := range &moves {
		reach[i] = left[m.left]*half + right[m.right]
	}
	return reach
}
