//go:build slow && unix

package browser

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"galacticdynasty/gd/tools/rig"
)

// proxyName is the manual's example of a host. Chromium is told that it is loopback.
const proxyName = "gd.example.org"

func must[V any](v V, err error) V {
	if err != nil {
		panic(err)
	}
	return v
}

// certify writes a key and a certificate, and returns the flag with which Chromium trusts that key alone.
func certify(board *rig.Board) chromedp.ExecAllocatorOption {
	key := must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))
	template := &x509.Certificate{DNSNames: []string{proxyName}, NotAfter: time.Now().Add(time.Hour)}
	certificate := must(x509.CreateCertificate(rand.Reader, template, template, key.Public(), key))
	board.Write("fullchain.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate})))
	board.Write("privkey.pem", string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: must(x509.MarshalPKCS8PrivateKey(key))})))
	sum := sha256.Sum256(must(x509.MarshalPKIXPublicKey(key.Public())))
	return chromedp.Flag("ignore-certificate-errors-spki-list", base64.StdEncoding.EncodeToString(sum[:]))
}

// startNginx runs the manual's configuration, with its ports and folder changed, and then any pairs of old and new
// words. It returns the site's address.
func startNginx(t *testing.T, board *rig.Board, server *rig.Server, changes ...string) string {
	program := installed(t, "nginx", "/usr/sbin/nginx")
	free := must(net.Listen("tcp", "127.0.0.1:0"))
	address := free.Addr().String()
	free.Close()
	manual := string(must(os.ReadFile(filepath.Join(rig.Root(), "docs", "serve.md"))))
	site := strings.NewReplacer("listen 443", "listen "+address, "http://127.0.0.1:8080/", server.URL,
		"/etc/letsencrypt/live/"+proxyName, board.Dir).Replace(regexp.MustCompile("(?s)```nginx\n(.*?)```").FindStringSubmatch(manual)[1])
	site = strings.NewReplacer(changes...).Replace(site)
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		site += kind + "_temp_path nginx-temp;\n"
	}
	nginx := exec.Command(program, "-p", board.Dir, "-e", "stderr", "-c", board.Write("nginx.conf",
		"daemon off; master_process off; pid nginx.pid; events {} http { access_log off;\n"+site+"}"))
	nginx.Stderr = t.Output()
	if err := nginx.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = nginx.Process.Kill()
		_ = nginx.Wait()
	})
	rig.Eventually(t, "nginx to listen", func() bool {
		conn, err := net.Dial("tcp", address)
		return err == nil && conn.Close() == nil
	})
	return "https://" + strings.Replace(address, "127.0.0.1", proxyName, 1) + "/"
}

func TestBehindNginx(t *testing.T) {
	board := rig.NewBoard(t, rig.WebTOML+"proxy = \"127.0.0.1\"\n")
	b, server := desktop(t, certify(board)), board.Serve()
	b.open(startNginx(t, board, server), "You have reached")
	b.expect(`isSecureContext`)
	b.signUp()
	b.do(chromedp.Reload())
	b.waitFor("Welcome back, Vega. Lyra has")
	b.button("Standings")
	b.waitFor("EMPIRES")
	b.open(startNginx(t, board, server, "location /", "location /gd/")+"gd/", "Welcome back, Vega")

	b.open(startNginx(t, board, server, "proxy_set_header Upgrade", "#"), "does not pass WebSocket")
	b.picture("no-upgrade")
	b.open(startNginx(t, board, server, "proxy_set_header Host", "#"), "pass on the Host header")
}
