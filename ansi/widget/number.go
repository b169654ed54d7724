package widget

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"

	"galacticdynasty/gd/ansi"
)

// Number writes n with commas.
func Number(n int64) string {
	digits, sign := strconv.FormatInt(n, 10), 0
	if n < 0 {
		sign = 1
	}
	for at := len(digits) - 3; at > sign; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// Compact writes n in full if that fits the width, and otherwise like 12.3m.
func Compact(n int64, width int) string {
	s, value := Number(n), float64(n)
	if len(s) <= width {
		return s
	}
	for _, suffix := range "kmbtqQ" {
		value /= 1000
		s = fmt.Sprintf("%.1f%c", value, suffix)
		if len(s) <= width && math.Abs(value) < 999.95 {
			break
		}
		s = fmt.Sprintf("%.0f%c", value, suffix)
		if math.Abs(value) < 999.5 {
			break
		}
	}
	return s
}

// Change writes a gain in green or a loss in red, with its sign, in at most width cells. Zero is blank.
func Change(n int64, width int) string {
	switch {
	case n > 0:
		return ansi.Good("+" + Compact(n, width-1))
	case n < 0:
		return ansi.Bad(Compact(n, width))
	}
	return ""
}

var errAmount = errors.New("type a number such as 250, 12k, 2m, 50% or max")

// parseAmount reads an amount from 0 to most: 250, 1,500, 12k, 2.5m, 1b, 50% (of most), half, max or all.
func parseAmount(typed string, most int64) (int64, error) {
	s := strings.ToLower(strings.NewReplacer(",", "", " ", "").Replace(typed))
	switch {
	case s == "":
		return 0, errAmount
	case strings.HasPrefix("max", s), strings.HasPrefix("all", s):
		return most, nil
	case strings.HasPrefix("half", s):
		return most / 2, nil
	}
	scale := big.NewRat(1, 1)
	switch s[len(s)-1] {
	case 'k':
		scale.SetInt64(1e3)
	case 'm':
		scale.SetInt64(1e6)
	case 'b':
		scale.SetInt64(1e9)
	case '%':
		scale.SetFrac64(most, 100)
	default:
		s += " "
	}
	whole, fraction, _ := strings.Cut(s[:len(s)-1], ".")
	if whole+fraction == "" || strings.Trim(whole+fraction, "0123456789") != "" {
		return 0, errAmount
	}
	value, ok := new(big.Rat).SetString("0" + whole + "." + fraction + "0")
	if !ok {
		return 0, errAmount
	}
	value.Mul(value, scale)
	amount := new(big.Int).Quo(value.Num(), value.Denom())
	if !amount.IsInt64() || amount.Int64() > most {
		return 0, fmt.Errorf("the most is %s: type max for that", Number(most))
	}
	return amount.Int64(), nil
}
