package text

import "strings"

// List joins parts as "a, b and c". With no parts it returns empty.
func List(parts []string, empty string) string {
	switch last := len(parts) - 1; last {
	case -1:
		return empty
	case 0:
		return parts[0]
	default:
		return strings.Join(parts[:last], ", ") + " and " + parts[last]
	}
}

// WithArticle puts "a" or "an" before a noun.
func WithArticle(noun string) string {
	if strings.IndexAny(noun, "aeiou") == 0 {
		return "an " + noun
	}
	return "a " + noun
}
