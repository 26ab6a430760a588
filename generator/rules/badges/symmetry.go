package badges

var symmetry = family{"symmetry", []entry{
	{"palindrome", "🦋", "A002113", trait("palindrome")},
	{"palindrome-6", "👑", "", when(func(x number) bool { return x.Len == 6 && x.IsPalindrome() })},
	{"repdigit", "🎰", "A010785", trait("repdigit")},
	{"abab", "🔁", "", trait("abab")},
	{"abcabc", "👯", "", trait("abcabc")},
}}
