package link

import (
	"context"
	"encoding/binary"
	"errors"
	"slices"
	"sync"

	"github.com/quic-go/quic-go"
	"golang.org/x/time/rate"
)

// run moves a peer's traffic until the connection ends, and returns why it did.
func (p *Peer) run() error {
	var jobs sync.WaitGroup
	for _, job := range []func() error{p.readFrames, p.writeFrames, p.readDatagrams, p.writeDatagrams} {
		jobs.Go(func() { p.end(job()) })
	}
	<-p.ctx.Done()
	why := context.Cause(p.ctx)
	if errors.Is(why, context.Canceled) {
		why = stopping
	}
	p.link.mu.Lock()
	p.link.drop(p, why)
	p.link.mu.Unlock()
	hangUp(p.conn, why)
	jobs.Wait()
	p.stall.Stop()
	return why
}

func hangUp(conn *quic.Conn, why error) {
	code := brokeProtocol
	errors.As(why, &code)
	_ = conn.CloseWithError(quic.ApplicationErrorCode(code), "") // it never fails
}

// limiter paces what the hub takes from a board. What the hub sends is the whole league's
// traffic, so only the window limits it.
func (p *Peer) limiter(perSecond int) *rate.Limiter {
	if !p.link.hub {
		return rate.NewLimiter(rate.Inf, 0)
	}
	return rate.NewLimiter(rate.Limit(perSecond), perSecond*p.link.limits.burst)
}

func (p *Peer) readFrames() error {
	// Each packet may be matched by a receipt.
	frames, volume := p.limiter(2*p.link.limits.packets), p.limiter(p.link.limits.bytes)
	for {
		kind, size, err := readHeader(p.stream)
		if err != nil {
			return err
		}
		if p.link.hub && !p.Member() && kind != frameReceipt {
			return notInRoster
		}
		cost := 1
		if kind == framePacket {
			cost = 2
			if err := p.awaitRoom(); err != nil {
				return err
			}
		}
		if err := errors.Join(frames.WaitN(p.ctx, cost), volume.WaitN(p.ctx, size)); err != nil {
			return err
		}
		body, err := readBody(p.stream, size)
		if err != nil {
			return err
		}
		if kind == frameDirectory && !p.Member() {
			p.link.welcomed()
		}
		if err := p.takeFrame(kind, body); err != nil {
			return err
		}
	}
}

// awaitRoom holds back a peer that sends beyond the window.
func (p *Peer) awaitRoom() error {
	for {
		p.mu.Lock()
		count, size := len(p.inbound), 0
		for _, packet := range p.inbound {
			size += len(packet)
		}
		p.mu.Unlock()
		if count < Window && size < windowBytes {
			return nil
		}
		select {
		case <-p.readable:
		case <-p.ctx.Done():
			return p.ctx.Err()
		}
	}
}

func (p *Peer) takeFrame(kind byte, body []byte) (err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch {
	case kind == framePacket:
		p.inbound = append(p.inbound, body)
	case kind == frameReceipt:
		err = p.takeReceipt(body)
	case kind == frameDirectory && !p.link.hub:
		p.directory, err = decodeDirectory(body)
	default:
		return nil
	}
	signal(p.link.ready)
	return err
}

func (p *Peer) takeReceipt(body []byte) error {
	if len(body) != 4 {
		return brokeProtocol
	}
	count := binary.BigEndian.Uint32(body)
	if count == 0 || count > uint32(p.written) {
		return brokeProtocol
	}
	for _, sent := range p.unconfirmed[:count] {
		p.delivered = append(p.delivered, sent.id)
	}
	p.unconfirmed, p.written = slices.Delete(p.unconfirmed, 0, int(count)), p.written-int(count)
	if p.stall.Stop(); len(p.unconfirmed) > 0 {
		p.stall.Reset(p.link.limits.stall)
	}
	return nil
}

func (p *Peer) writeFrames() error {
	for {
		select {
		case <-p.writable:
			if _, err := p.stream.Write(p.dueFrames()); err != nil {
				return err
			}
		case <-p.ctx.Done():
			return p.ctx.Err()
		}
	}
}

func (p *Peer) dueFrames() (frames []byte) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.newDirectory != nil {
		frames = appendFrame(frames, frameDirectory, p.newDirectory)
	}
	if p.receipts > 0 {
		frames = appendFrame(frames, frameReceipt, binary.BigEndian.AppendUint32(nil, uint32(p.receipts)))
	}
	for _, sent := range p.unconfirmed[p.written:] {
		frames = appendFrame(frames, framePacket, sent.packet)
	}
	p.newDirectory, p.receipts, p.written = nil, 0, len(p.unconfirmed)
	return frames
}

// readDatagrams reads datagrams, each a node number followed by that node's state. One from
// node 0 only shows that the peer is still there.
func (p *Peer) readDatagrams() error {
	allowed := p.limiter(p.link.limits.datagrams)
	for {
		datagram, err := p.conn.ReceiveDatagram(p.ctx)
		if err != nil {
			return err
		}
		if len(datagram) < 2 || len(datagram) > 1+MaxDatagram || datagram[0] == 0 || !allowed.Allow() {
			continue
		}
		d := Datagram{From: int(datagram[0]), State: datagram[1:]}
		if p.link.hub {
			if d.From != p.Node() {
				continue
			}
			p.link.mu.Lock()
			p.link.spread(d.From, d.State)
			p.link.mu.Unlock()
		}
		p.mu.Lock()
		if len(p.datagrams) < datagramQueue {
			p.datagrams = append(p.datagrams, d)
		}
		p.mu.Unlock()
		signal(p.link.ready)
	}
}

func (p *Peer) writeDatagrams() error {
	for {
		select {
		case datagram := <-p.outDatagrams:
			if err := p.conn.SendDatagram(datagram); err != nil && !errors.As(err, new(*quic.DatagramTooLargeError)) {
				return err
			}
		case <-p.ctx.Done():
			return p.ctx.Err()
		}
	}
}
