package badges

var calendar = family{"calendar", []entry{
	{"clock", "⏰", "", when(func(x number) bool { return x.Len == 6 && x.N/10000 < 24 && x.N/100%100 < 60 && x.N%100 < 60 })},
}}
