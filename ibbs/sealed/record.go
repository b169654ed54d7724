package sealed

import (
	"encoding/binary"
	"errors"
	"fmt"
)

// The record types.
const (
	typeEvent   = 1
	typeAck     = 2
	typeStream  = 3
	typeJoin    = 4
	typeVerdict = 5
	typeEcho    = 6
	typeStatus  = 8

	recordHeaderSize = 1 + 4
)

// Record is a record in its wire form.
type Record struct {
	Type byte
	Body []byte
}

type echo struct {
	Serial int64 `cbor:"1,keyasint"`
}

func (p Packet) appendRecords(data []byte) ([]byte, error) {
	var records []Record
	var failed error
	add := func(typ byte, v any) {
		body, err := Marshal(v)
		failed = errors.Join(failed, err)
		records = append(records, Record{typ, body})
	}
	if p.Join != nil {
		add(typeJoin, p.Join)
	}
	if p.Verdict != nil {
		add(typeVerdict, p.Verdict)
	}
	if p.Echo != 0 {
		add(typeEcho, echo{p.Echo})
	}
	if p.Status != (Status{}) {
		add(typeStatus, p.Status)
	}
	for _, ack := range p.Acks {
		add(typeAck, ack)
	}
	for _, event := range p.Events {
		failed = errors.Join(failed, event.check())
		add(typeEvent, event)
	}
	for _, stream := range p.Streams {
		record, err := stream.Record()
		failed = errors.Join(failed, err)
		records = append(records, record)
	}
	records = append(records, p.Other...)
	if len(records) > MaxRecords {
		return nil, fmt.Errorf("%d records, the limit is %d", len(records), MaxRecords)
	}
	for _, r := range records {
		data = append(binary.BigEndian.AppendUint32(append(data, r.Type), uint32(len(r.Body))), r.Body...)
	}
	return data, failed
}

// cutRecord splits off the first record, without copying.
func cutRecord(data []byte) (Record, []byte, error) {
	if len(data) < recordHeaderSize {
		return Record{}, nil, errors.New("a record's header is cut short")
	}
	size, rest := binary.BigEndian.Uint32(data[1:]), data[recordHeaderSize:]
	if int64(size) > int64(len(rest)) {
		return Record{}, nil, fmt.Errorf("a record of %d bytes where %d remain", size, len(rest))
	}
	return Record{data[0], rest[:size:size]}, rest[size:], nil
}

func (p *Packet) readRecords(data []byte) error {
	inflatable := MaxData
	for n := 1; len(data) > 0; n++ {
		if n > MaxRecords {
			return fmt.Errorf("more than %d records", MaxRecords)
		}
		r, rest, err := cutRecord(data)
		if err == nil {
			err = p.readRecord(r, &inflatable)
		}
		if err != nil {
			return fmt.Errorf("record %d: %w", n, err)
		}
		data = rest
	}
	return nil
}

func (p *Packet) readRecord(r Record, inflatable *int) error {
	switch r.Type {
	case typeEvent:
		return appendDecoded(&p.Events, r.Body)
	case typeAck:
		return appendDecoded(&p.Acks, r.Body)
	case typeStream:
		body, err := inflate(r.Body, inflatable)
		if err != nil {
			return err
		}
		return appendDecoded(&p.Streams, body)
	case typeJoin:
		p.Join = new(Join)
		return Unmarshal(r.Body, p.Join)
	case typeVerdict:
		p.Verdict = new(Verdict)
		return Unmarshal(r.Body, p.Verdict)
	case typeStatus:
		return Unmarshal(r.Body, &p.Status)
	case typeEcho:
		var e echo
		err := Unmarshal(r.Body, &e)
		p.Echo = e.Serial
		return err
	}
	p.Other = append(p.Other, r)
	return nil
}

func appendDecoded[T interface{ check() error }](list *[]T, body []byte) error {
	var v T
	if err := Unmarshal(body, &v); err != nil {
		return err
	}
	*list = append(*list, v)
	return v.check()
}
