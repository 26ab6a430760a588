package badges

var skylines = family{"skylines", []entry{
	{"zigzag", "⚡", "", trait("zigzag")},
}}
