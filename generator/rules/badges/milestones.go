package badges

var milestones = family{"milestones", []entry{
	{"round", "🎯", "", trait("round")},
	{"zero", "⭕", "", among{0}},
	{"one", "🥇", "", among{1}},
	{"halfway", "🌜", "", among{500_000}},
	{"million", "💰", "", among{1_000_000}},
	{"length-1", "🐜", "", length(1)},
	{"length-2", "🐞", "", length(2)},
	{"length-3", "🐭", "", length(3)},
	{"length-4", "🔑", "", length(4)},
	{"length-5", "📮", "", length(5)},
	{"tens", "🎳", "", when(func(x number) bool { return x.N%10 == 0 && x.N%100 != 0 })},
	{"hundreds", "🏏", "", when(func(x number) bool { return x.N%100 == 0 && x.N%1000 != 0 })},
	{"ten-thousands", "🎖️", "", multipleOf(10_000)},
	{"power-of-ten", "🌌", "A011557", terms(0, func(k int) int { return pow(10, k) })},
	{"price-tag", "🏷️", "", endsIn(2, 99)},
	{"rollover", "🚗", "", endsIn(3, 999)},
	{"fresh-start", "🌅", "", endsIn(3, 1)},
	{"top-percent", "🔝", "", when(func(x number) bool { return x.N >= 990_000 })},
}}

func length(digits int) when { return func(x number) bool { return x.Len == digits } }
