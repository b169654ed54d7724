package sealed

import "testing"

func TestOnlyAWarrantMakesASuccessor(t *testing.T) {
	keys := []PrivateKey{nil, NewKey(), NewKey(), NewKey()}
	first := Charter{League: 7, Season: 1, Version: 10}
	for node := 1; node <= 3; node++ {
		first = first.With(Member{Node: node, Key: keys[node].Public(), Since: 1})
	}
	for name, c := range map[string]struct {
		issuer, signer int
		before         func(*Charter)
		after          func(*Warrant)
		opens          bool
	}{
		"the deputy":           {issuer: 1, signer: 2, opens: true},
		"its own warrant":      {issuer: 2, signer: 2},
		"another member's":     {issuer: 3, signer: 2},
		"a renamed warrant":    {issuer: 1, signer: 3, after: func(w *Warrant) { w.To, w.Key = 3, keys[3].Public() }},
		"another league's":     {issuer: 1, signer: 2, before: func(c *Charter) { c.League++ }},
		"another turn's":       {issuer: 1, signer: 2, before: func(c *Charter) { c.Successions = []Warrant{{To: 1}} }},
		"a warrant made later": {issuer: 1, signer: 2, after: func(w *Warrant) { w.Version++ }},
	} {
		issuing := first
		if c.before != nil {
			c.before(&issuing)
		}
		w, err := issuing.Warrant(first.Members[1], false, keys[c.issuer])
		if err != nil {
			t.Fatal(err)
		}
		if c.after != nil {
			c.after(w)
		}
		next := first
		next.Successions = []Warrant{*w}
		signed, err := next.Sign(keys[c.signer])
		if err != nil {
			t.Fatal(err)
		}
		if _, err := first.OpenAfter(signed, keys[1].Public()); (err == nil) != c.opens {
			t.Errorf("%s: the error is %v", name, err)
		}
	}
}
