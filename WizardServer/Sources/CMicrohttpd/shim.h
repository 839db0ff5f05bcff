#include <microhttpd.h>

// Swift cannot call variadic C functions.
static inline int listening_port(struct MHD_Daemon *daemon) {
  return MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
}

static inline int connection_socket(struct MHD_Connection *connection) {
  return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

// Swift does not import a macro with a cast.
static const ssize_t broken_off = MHD_CONTENT_READER_END_WITH_ERROR;
