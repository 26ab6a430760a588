package deploy_test

import (
	"encoding/pem"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"rngdle/tests/deploy/s3peer"
)

func setFile(t *testing.T, variable string, text []byte) {
	file := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(file, text, 0o600))
	t.Setenv(variable, file)
}

func TestAProfilesRoleIsAssumedAndRenewed(t *testing.T) {
	s := newStore(t)
	var grants atomic.Int32
	tokens := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		lifetime := time.Hour
		if grants.Add(1) == 1 {
			lifetime = time.Minute
		}
		fmt.Fprintf(w, `<AssumeRoleResponse><AssumeRoleResult><Credentials><AccessKeyId>%s</AccessKeyId><SecretAccessKey>%s</SecretAccessKey>
			<SessionToken>lasts %v</SessionToken><Expiration>%s</Expiration></Credentials></AssumeRoleResult></AssumeRoleResponse>`,
			s3peer.AccessKey, s3peer.SecretKey, lifetime, time.Now().Add(lifetime).UTC().Format(time.RFC3339))
	}))
	defer tokens.Close()
	t.Setenv("AWS_ENDPOINT_URL_STS", tokens.URL)
	setFile(t, "AWS_CONFIG_FILE", []byte("[profile person]\naws_access_key_id = own\naws_secret_access_key = own\n"+
		"[profile deployer]\nsource_profile = person\nrole_arn = arn:aws:iam::123456789012:role/deployer\n"))

	s.options.Profile = "deployer"
	s.watch(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if token := r.Header.Get("X-Amz-Security-Token"); token != "lasts 1h0m0s" {
			t.Errorf("%s came with the token %q", describe(r), token)
		}
		next.ServeHTTP(w, r)
	})
	s.deploy(smallSite())
	if grants.Load() != 2 {
		t.Errorf("asked for credentials %d times, want once more after the short-lived ones", grants.Load())
	}
}

func TestAPrivateCertificateNeedsItsBundle(t *testing.T) {
	s := newStore(t)
	target, _ := url.Parse(s.options.Endpoint)
	secure := httptest.NewUnstartedServer(httputil.NewSingleHostReverseProxy(target))
	secure.Config.ErrorLog = log.New(t.Output(), "", 0)
	secure.StartTLS()
	defer secure.Close()
	s.options.Endpoint = secure.URL

	_, err := s.try(t.Context(), smallSite().plan(0), false)
	expectError(t, err, "certificate")
	setFile(t, "AWS_CA_BUNDLE", pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: secure.Certificate().Raw}))
	s.deploy(smallSite())
	s.expect(smallSite())
}
