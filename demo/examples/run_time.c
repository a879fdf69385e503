/* A selector and a class made with no macro, as a binding to another language would make them. */
#include <herald/herald.h>

#include <stdio.h>

static void add(void *self, hd_object owner, const void *message, void *result) {
    (void)owner;
    int *total = self;
    *total += *(const int *)message;
    *(int *)result = *total;
}

int main(void) {
    hd_world *world = hd_world_create(NULL);
    const hd_argument amount = {.name = "amount", .type = HD_TYPE(int)};
    const hd_signature signature = {
        .name = "add", .result = HD_TYPE(int), .arguments = &amount, .argument_count = 1};
    const hd_method_desc method = {hd_selector_register(world, &signature), add, NULL};
    hd_class *counter = hd_class_register(
        world, &(hd_class_desc){
                   .name = "Counter", .size = sizeof(int), .methods = &method, .method_count = 1});

    const hd_object score = hd_spawn(world);
    hd_attach_class(score, counter, NULL);
    double total = 0;
    hd_perform(score, "add", 40);
    hd_perform_into(&total, score, "add", 2.0);
    printf("the score is %g\n", total);
    hd_world_destroy(world);
    return 0;
}

/* Output:
 * the score is 42
 */
