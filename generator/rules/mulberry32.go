package rules

// mulberry32 is the standard generator of that name; its value is its state.
type mulberry32 uint32

func (m *mulberry32) next() uint32 {
	*m += 0x6D2B79F5
	t := uint32(*m)
	t = (t ^ t>>15) * (t | 1)
	t ^= t + (t^t>>7)*(t|61)
	return t ^ t>>14
}

// below returns floor(u × limit), where u is the next output divided by 2^32.
func (m *mulberry32) below(limit int) int {
	return int(uint64(m.next()) * uint64(limit) >> 32)
}
