//go:build realserver

package realserver

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"math/big"
	"net"
	"os"
	"testing"

	"k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/keyutil"
)

// writeEtcdCertificates writes ca.crt, and etcd.crt and etcd.key for both ends of a connection on loopback.
func writeEtcdCertificates(t *testing.T, file func(name string) string) {
	newKey := func() *ecdsa.PrivateKey {
		key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
		must(t, err)
		return key
	}
	authorityKey, key := newKey(), newKey()
	authority, err := cert.NewSelfSignedCACert(cert.Config{CommonName: "etcd-ca"}, authorityKey)
	must(t, err)
	leaf, err := x509.CreateCertificate(rand.Reader, &x509.Certificate{
		SerialNumber: big.NewInt(2), Subject: pkix.Name{CommonName: "etcd"}, IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
		NotBefore: authority.NotBefore, NotAfter: authority.NotAfter, KeyUsage: x509.KeyUsageDigitalSignature,
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth, x509.ExtKeyUsageClientAuth},
	}, authority, key.Public(), authorityKey)
	must(t, err)
	keyPEM, err := keyutil.MarshalPrivateKeyToPEM(key)
	must(t, err)
	must(t, os.WriteFile(file("etcd.key"), keyPEM, 0o600))
	for name, der := range map[string][]byte{"ca.crt": authority.Raw, "etcd.crt": leaf} {
		must(t, os.WriteFile(file(name), pem.EncodeToMemory(&pem.Block{Type: cert.CertificateBlockType, Bytes: der}), 0o600))
	}
}
