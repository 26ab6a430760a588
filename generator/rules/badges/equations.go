package badges

var equations = family{"equations", []entry{
	{"balanced", "🎫", "", when(func(x number) bool { return x.Len == 6 && 2*digitSum(x.N%1000) == x.DigitSum })},
}}
