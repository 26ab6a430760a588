package badges

var digitMath = family{"digit-math", []entry{
	{"harshad", "🎁", "A005349", trait("harshad")},
	{"happy", "😊", "A007770", trait("happy")},
}}
