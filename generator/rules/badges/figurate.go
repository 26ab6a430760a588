package badges

var figurate = family{"figurate", []entry{
	{"triangular", "🔺", "A000217", trait("triangular")},
}}
