package badges

var runs = family{"runs", []entry{
	{"run-3", "🚦", "", trait("run-3")},
	{"run-4", "🚂", "", trait("run-4")},
	{"run-5", "🖐️", "", trait("run-5")},
	{"ascending", "📈", "", trait("ascending")},
	{"descending", "📉", "", trait("descending")},
	{"ascending-run", "🧗", "", trait("ascending-run")},
	{"descending-run", "⛷️", "", trait("descending-run")},
	{"double", "✌️", "", when(func(x number) bool { return x.LongestRun == 2 })},
	{"three-up", "🛫", "", when(func(x number) bool { return len(x.LongestStep(+1)) == 3 })},
	{"three-down", "🛬", "", when(func(x number) bool { return len(x.LongestStep(-1)) == 3 })},
	{"skip-counting", "🦘", "", when(countsInSkips)},
	{"wraparound", "🎡", "", when(wrapsAround)},
	{"staircase", "👣", "A033075", when(func(x number) bool { return x.Len >= 4 && x.gapsFrom(1, 1) })},
	{"two-straights", "🎢", "", when(func(x number) bool {
		return x.Len == 6 && isShortStraight(x.Digits()[:3]) && isShortStraight(x.Digits()[3:])
	})},
	{"leapfrog", "🐸", "", when(leapfrogs)},
}}

func countsInSkips(x number) bool {
	if x.Len < 3 {
		return false
	}
	step := x.Digits()[1] - x.Digits()[0]
	return step*step >= 4 && x.stepsFrom(step, step)
}

func wrapsAround(x number) bool {
	if x.Len < 3 || x.Tally[0] == 0 || x.Tally[9] == 0 {
		return false
	}
	digits := x.Digits()
	step := (digits[1] - digits[0] + 10) % 10
	for i := 2; i < len(digits); i++ {
		if digits[i] != (digits[i-1]+step)%10 {
			return false
		}
	}
	return step == 1 || step == 9
}

func isShortStraight(digits []int) bool {
	return (digits[1]-digits[0])*(digits[2]-digits[1]) == 1
}

func leapfrogs(x number) bool {
	d := x.Digits()
	return x.Len == 6 && (d[0] == d[2] && d[2] == d[4] || d[1] == d[3] && d[3] == d[5])
}
