/* Locks, signals and threads, under one set of names for Windows and POSIX. */
#ifndef HERALD_SRC_BASE_THREADS_H
#define HERALD_SRC_BASE_THREADS_H

#include "world.h"

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

typedef SRWLOCK hd_mutex;
typedef CONDITION_VARIABLE hd_signal;
typedef HANDLE hd_thread;
typedef DWORD hd_thread_result;
#define HD_MUTEX_INIT SRWLOCK_INIT
#define HD_SIGNAL_INIT CONDITION_VARIABLE_INIT
#define HD_THREAD_CALL WINAPI

static inline void hd_lock(hd_mutex *mutex) { AcquireSRWLockExclusive(mutex); }
static inline void hd_unlock(hd_mutex *mutex) { ReleaseSRWLockExclusive(mutex); }
static inline void hd_wake_all(hd_signal *signal) { WakeAllConditionVariable(signal); }
static inline void hd_await(hd_signal *signal, hd_mutex *mutex) {
    SleepConditionVariableSRW(signal, mutex, INFINITE, 0);
}
static inline bool hd_thread_start(hd_thread *thread, LPTHREAD_START_ROUTINE run, void *argument) {
    return (*thread = CreateThread(NULL, 0, run, argument, 0, NULL)) != NULL;
}
static inline void hd_thread_join(hd_thread thread) {
    WaitForSingleObject(thread, INFINITE);
    CloseHandle(thread);
}
static inline long hd_core_count(void) {
    return (long)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

#else
#include <pthread.h>
#include <unistd.h>

typedef pthread_mutex_t hd_mutex;
typedef pthread_cond_t hd_signal;
typedef pthread_t hd_thread;
typedef void *hd_thread_result;
#define HD_MUTEX_INIT PTHREAD_MUTEX_INITIALIZER
#define HD_SIGNAL_INIT PTHREAD_COND_INITIALIZER
#define HD_THREAD_CALL

static inline void hd_lock(hd_mutex *mutex) { pthread_mutex_lock(mutex); }
static inline void hd_unlock(hd_mutex *mutex) { pthread_mutex_unlock(mutex); }
static inline void hd_wake_all(hd_signal *signal) { pthread_cond_broadcast(signal); }
static inline void hd_await(hd_signal *signal, hd_mutex *mutex) {
    pthread_cond_wait(signal, mutex);
}
static inline bool hd_thread_start(hd_thread *thread, void *(*run)(void *), void *argument) {
    return pthread_create(thread, NULL, run, argument) == 0;
}
static inline void hd_thread_join(hd_thread thread) { pthread_join(thread, NULL); }
static inline long hd_core_count(void) { return sysconf(_SC_NPROCESSORS_ONLN); }
#endif

#endif
