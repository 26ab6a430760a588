package badges

var sequences = family{"sequences", []entry{
	{"fibonacci", "🐚", "A000045", trait("fibonacci")},
	{"lucas", "🌼", "A000032", recurrence(func(a []int, k int) int { return a[k-1] + a[k-2] }, 2, 1)},
	{"pell", "🥈", "A000129", recurrence(func(a []int, k int) int { return 2*a[k-1] + a[k-2] }, 0, 1)},
	{"tribonacci", "🌿", "A000073", recurrence(func(a []int, k int) int { return a[k-1] + a[k-2] + a[k-3] }, 0, 0, 1)},
	{"padovan", "🍥", "A000931", recurrence(func(a []int, k int) int { return a[k-2] + a[k-3] }, 1, 0, 0)},
	{"perrin", "🎐", "A001608", recurrence(func(a []int, k int) int { return a[k-2] + a[k-3] }, 3, 0, 2)},
	{"jacobsthal", "🧵", "A001045", recurrence(func(a []int, k int) int { return a[k-1] + 2*a[k-2] }, 0, 1)},
	{"narayana", "🐄", "A000930", recurrence(func(a []int, k int) int { return a[k-1] + a[k-3] }, 1, 1, 1)},
	{"factorial", "‼️", "A000142", recurrence(func(a []int, k int) int { return k * a[k-1] }, 1)},
	{"derangement", "🧥", "A000166", recurrence(func(a []int, k int) int { return (k - 1) * (a[k-1] + a[k-2]) }, 1, 0)},
	{"catalan", "🌴", "A000108", recurrence(func(a []int, k int) int { return a[k-1] * (4*k - 2) / (k + 1) }, 1)},
	{"motzkin", "🕸️", "A001006", recurrence(func(a []int, k int) int { return ((2*k+1)*a[k-1] + (3*k-3)*a[k-2]) / (k + 2) }, 1, 1)},
	{"bell", "🛎️", "A000110", recurrence(nextBell, 1)},
	{"partitions", "🍕", "A000041", recurrence(nextPartitionCount, 1)},
	{"central-binomial", "🎄", "A000984", terms(0, func(k int) int { return binomial(2*k, k) })},
	{"telephone", "📞", "A000085", recurrence(func(a []int, k int) int { return a[k-1] + (k-1)*a[k-2] }, 1, 1)},
	{"cayley", "🎋", "A000272", terms(2, func(k int) int { return pow(k, k-2) })},
	{"sylvester", "🐈", "A000058", recurrence(func(a []int, k int) int { return a[k-1]*(a[k-1]-1) + 1 }, 2)},
	{"look-and-say", "🗣️", "A005150", among{1, 11, 21, 1211, 111221, 312211}},
	{"queens", "👸", "A000170", among{0, 1, 2, 4, 10, 40, 92, 352, 724, 2680, 14200, 73712, 365596}},
}}

func binomial(n, k int) int {
	ways := 1
	for i := range k {
		ways = ways * (n - i) / (i + 1)
	}
	return ways
}

func nextBell(a []int, k int) (sum int) {
	for i, earlier := range a {
		sum += binomial(k-1, i) * earlier
	}
	return sum
}

// nextPartitionCount follows Euler's pentagonal number theorem.
func nextPartitionCount(a []int, k int) (sum int) {
	for j, sign := 1, 1; j <= k; j, sign = j+1, -sign {
		for _, back := range [...]int{j * (3*j - 1) / 2, j * (3*j + 1) / 2} {
			if back <= k {
				sum += sign * a[k-back]
			}
		}
	}
	return sum
}
