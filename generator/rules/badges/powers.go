package badges

var powers = family{"powers", []entry{
	{"square", "🔲", "A000290", trait("square")},
	{"cube", "📦", "A000578", trait("cube")},
	{"power-of-two", "💾", "A000079", trait("power-of-two")},
}}
