// Prints a loopback UDP port, then when each packet reached it, in milliseconds since 1970. The
// times are the kernel's, so they do not depend on how soon this program is given a core.
#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/time.h>

int main(void) {
  int receiver = socket(AF_INET, SOCK_DGRAM, 0), on = 1;
  struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
  socklen_t length = sizeof address;
  if (setsockopt(receiver, SOL_SOCKET, SO_TIMESTAMP, &on, sizeof on)) return 1;
  if (bind(receiver, (struct sockaddr *)&address, length)) return 1;
  getsockname(receiver, (struct sockaddr *)&address, &length);
  setvbuf(stdout, NULL, _IOLBF, 0);
  printf("%d\n", ntohs(address.sin_port));

  for (;;) {
    struct timeval time;
    char control[CMSG_SPACE(sizeof time)];
    struct msghdr message = {.msg_control = control, .msg_controllen = sizeof control};
    if (recvmsg(receiver, &message, 0) < 0) return 1;
    memcpy(&time, CMSG_DATA(CMSG_FIRSTHDR(&message)), sizeof time);
    printf("%.3f\n", time.tv_sec * 1e3 + time.tv_usec / 1e3);
  }
}
