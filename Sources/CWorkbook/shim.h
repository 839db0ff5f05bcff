#include <expat.h>
#include <minizip/unzip.h>
#include <string.h>
