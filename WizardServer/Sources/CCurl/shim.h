#include <curl/curl.h>

// Swift cannot call variadic C functions.
static inline void set_number(CURL *curl, CURLoption option, long value) { curl_easy_setopt(curl, option, value); }

static inline void set_text(CURL *curl, CURLoption option, const char *value) { curl_easy_setopt(curl, option, value); }

static inline void set_headers(CURL *curl, struct curl_slist *lines) { curl_easy_setopt(curl, CURLOPT_HTTPHEADER, lines); }

static inline void set_reader(CURL *curl, curl_write_callback read) { curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, read); }

static inline long response_status(CURL *curl) {
  long status = 0;
  curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
  return status;
}
