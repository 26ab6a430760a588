package census

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"rngdle/generator/rules"
	"rngdle/generator/rules/badges"
)

const wordBits = 64

// Members is the set of numbers that earn a badge. A common badge has a bitmap,
// which is quick to compare, and a rare one a list: bitmaps for all would take 45 MB.
type Members struct {
	list  []int32  // in rising order
	words []uint64 // bit n%64 of word n/64 stands for n
}

func (c *Census) members() []Members {
	members := make([]Members, badges.Len)
	for i, badge := range badges.Each {
		if badge.Count > rules.Count/128 {
			members[i].words = make([]uint64, rules.Max/wordBits+1)
		} else {
			members[i].list = make([]int32, 0, badge.Count)
		}
	}
	for w := range rules.Max/wordBits + 1 {
		var words [badges.Len]uint64 // side by side, they stay in the processor's cache
		for n := w * wordBits; n < min((w+1)*wordBits, rules.Count); n++ {
			for badge := range c.Entries[n].Badges.All {
				words[badge] |= 1 << (n % wordBits)
			}
		}
		for badge, word := range &words {
			if word != 0 {
				members[badge].add(w, word)
			}
		}
	}
	return members
}

func (m *Members) add(w int, word uint64) {
	if m.words != nil {
		m.words[w] = word
		return
	}
	for ; word != 0; word &= word - 1 {
		m.list = append(m.list, int32(w*wordBits+bits.TrailingZeros64(word)))
	}
}

// Bitmap returns bytes in which bit n%8 of byte n/8 stands for n.
func (m Members) Bitmap() []byte {
	bitmap := make([]byte, (rules.Max/wordBits+1)*8)
	for w, word := range m.words {
		binary.LittleEndian.PutUint64(bitmap[8*w:], word)
	}
	for _, n := range m.list {
		bitmap[n/8] |= 1 << (n % 8)
	}
	return bitmap[:rules.Max/8+1]
}

// Has reports whether n is a member.
func (m Members) Has(n int) bool {
	if m.words != nil {
		return m.words[n/wordBits]>>(n%wordBits)&1 == 1
	}
	_, found := slices.BinarySearch(m.list, int32(n))
	return found
}

// Shared counts the numbers that are in both sets, up to a limit.
func (m Members) Shared(other Members, limit int) (count int) {
	if m.words != nil && other.words == nil {
		m, other = other, m
	}
	for i := 0; i < len(m.list) && count < limit; i++ {
		if other.Has(int(m.list[i])) {
			count++
		}
	}
	for w := 0; w < len(m.words) && count < limit; w++ {
		count += bits.OnesCount64(m.words[w] & other.words[w])
	}
	return min(count, limit)
}

// All yields the members from the lowest up.
func (m Members) All(yield func(int) bool) {
	for _, n := range m.list {
		if !yield(int(n)) {
			return
		}
	}
	for w, word := range m.words {
		for ; word != 0; word &= word - 1 {
			if !yield(w*wordBits + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

// Backward yields the members from the highest down.
func (m Members) Backward(yield func(int) bool) {
	for _, n := range slices.Backward(m.list) {
		if !yield(int(n)) {
			return
		}
	}
	for w, word := range slices.Backward(m.words) {
		for word != 0 {
			highest := bits.Len64(word) - 1
			if !yield(w*wordBits + highest) {
				return
			}
			word &^= 1 << highest
		}
	}
}
