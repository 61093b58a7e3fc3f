// Sends an empty packet to a loopback port at a steady rate, and does nothing else: the best time
// that the machine can keep. Arguments: the port, and packets a second.
#include <arpa/inet.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <time.h>

int main(int count, char **words) {
  int sender = socket(AF_INET, SOCK_DGRAM, 0);
  struct sockaddr_in address = {AF_INET, htons(atoi(words[1])), {htonl(INADDR_LOOPBACK)}};
  struct timespec due;
  clock_gettime(CLOCK_MONOTONIC, &due);
  for (;;) {
    due.tv_nsec += 1000000000 / atoi(words[2]);
    due.tv_sec += due.tv_nsec / 1000000000;
    due.tv_nsec %= 1000000000;
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &due, NULL);
    sendto(sender, "", 0, 0, (struct sockaddr *)&address, sizeof address);
  }
}
