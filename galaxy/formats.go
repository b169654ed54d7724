package galaxy

// formats chooses each transaction's league format, and holds what the formats
// remember from one transaction to the next.
type formats struct {
	classic classicCache
	sealed  sealedCache
}

func (f *formats) choose(t *tx) (format, error) {
	switch me, err := t.Membership(); {
	case err != nil:
		return nil, err
	case me.Node != 0:
		return newSealed(t, me, &f.sealed), nil
	case t.classicInForce():
		return newClassic(t, &f.classic), nil
	}
	return newLone(t), nil
}
