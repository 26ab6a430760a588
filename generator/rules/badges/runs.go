package badges

var runs = family{"runs", []entry{
	{"run-3", "🚦", "", trait("run-3")},
	{"run-4", "🚂", "", trait("run-4")},
	{"run-5", "🖐️", "", trait("run-5")},
	{"ascending", "📈", "", trait("ascending")},
	{"descending", "📉", "", trait("descending")},
	{"ascending-run", "🧗", "", trait("ascending-run")},
	{"descending-run", "⛷️", "", trait("descending-run")},
}}
