let help = """
  Usage: wizard-server FORM... [OPTION...]
         wizard-server export [--form ID] [--after ID] [--files DIR] [--format csv [--output DIR]]
         wizard-server deliveries [--retry [REFERENCE...]]
         wizard-server erase REFERENCE...
         wizard-server migrate

  Serves forms as web pages and as a JSON API. The commands work on its store:
    export                  prints the submitted results, as JSON Lines unless told otherwise
    deliveries              lists the results that the webhook has not accepted yet
    erase                   erases results, with their files
    migrate                 makes the tables or brings them up to date, as serving does

  For all of them:
    --store STORE           an SQLite file or a postgres:// URL; the default is wizard.sqlite
    --help, --version

  Listening:
    --port N                the default is 8080; 0 takes any free port
    --host ADDRESS          the address to listen on; the default is 127.0.0.1
    --prefix PATH           serve everything under this path
    --secure-cookies        the site is reached over HTTPS, so cookies are sent only that way
    --metrics-port N        serve Prometheus metrics at http://127.0.0.1:N/metrics
    --timeout SECONDS       the most time for one request, or for 64 KiB of a file; the default is 30

  Values for the forms:
    --input ID=VALUE        a value for the input of that id, in every form that has it
    --input-header ID=NAME  the same from a request's header, which the proxy must overwrite
    --list NAME=FILE        a JSON list that replaces the named one, in every form that has it
    --time-zone ZONE        such as Europe/Paris, for people whose own is not known; the default is the local one
    --one-time-zone         take today's date from that zone for everyone
    --today DATE            today's date, for tests

  Drafts and results:
    --owner-header NAME     the header that says who is signed in, which the proxy must overwrite
    --max-drafts N          the most unsubmitted drafts; the default is 100000
    --max-files MIB         the most that one draft's files may come to; the default is 100
    --draft-days N          how long an untouched draft is kept; the default is 30
    --result-days N         erase results after so many days; the default is never
    --webhook URL           post each result there, signed with the secret in WIZARD_WEBHOOK_SECRET

  Branding:
    --stylesheet FILE       CSS to load after the built-in
    --logo FILE             a picture for the top of each page
    --logo-text TEXT        what it says, for those who cannot see it
    --footer TEXT           words for the foot of each page
    --footer-link TEXT=URL  a link there
    --assets DIR            files to serve under /assets/

  For export:
    --form ID               only this form's results
    --after ID              only results with a greater id
    --files DIR             save their files too, each as DIR/SHA256
    --format jsonl|csv
    --output DIR            for csv, a file for each form and for each of its repeats

  For deliveries:
    --retry                 make those named, or else all, due at once
  """
