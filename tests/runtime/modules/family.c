/* A module of classes that extend and require each other. 2 changes code and 3 changes types. Each
 * VERSION from 4 on is 1 with one change that may be refused. */
#include <herald/herald.h>

HD_SELECTOR(int, version);
HD_EVENT(barked);

#if VERSION == 3
typedef int Weight;
typedef const char *Age;
typedef signed char Fleas;
#else
typedef float Weight;
typedef int Age, Fleas;
#endif

typedef enum Coat { SHORT, LONG, CURLY } Coat;
#if VERSION == 2
HD_ENUM(Coat, SHORT, LONG, CURLY);
#else
HD_ENUM(Coat, SHORT, LONG);
#endif

typedef struct Animal {
    Weight weight;
    Age age;
    Fleas fleas;
    Coat coat;
    hd_object friend;
} Animal;
#if VERSION == 4
HD_PROPERTIES(Animal, (weight, HD_READ_ONLY), age, fleas, (coat, HD_OF(Coat)), friend);
#else
HD_PROPERTIES(Animal, weight, age, fleas, (coat, HD_OF(Coat)), friend);
#endif
HD_METHOD(Animal, version) { return VERSION; }
HD_HOOK(Animal, forward_to) { return self->friend; }
HD_CLASS(Animal, HD_METHODS(Animal, version), HD_HOOKS(Animal, forward_to));

#if VERSION != 5
typedef struct Collar {
    int size;
} Collar;
HD_CLASS(Collar);
#define REQUIREMENT HD_REQUIRES(Collar), .adds_required = true
#else
#define REQUIREMENT .adds_required = false
#endif

typedef struct Dog {
    Animal animal;
    int tricks;
} Dog;
HD_PROPERTIES(Dog, tricks);
HD_HOOK(Dog, set_up) { return self->tricks < 0 ? HD_ERROR_INVALID : HD_OK; }
#if VERSION == 2
HD_HOOK(Dog, clean_up) { ++*(int *)hd_world_user(hd_world_of(owner)); }
HD_CLASS(Dog, HD_EXTENDS(Animal, animal), REQUIREMENT, HD_EMITS(barked),
         HD_HOOKS(Dog, set_up, clean_up));
#else
HD_CLASS(Dog, HD_EXTENDS(Animal, animal), REQUIREMENT, HD_EMITS(barked), HD_HOOKS(Dog, set_up));
#endif

#if VERSION == 6
HD_FUNCTION(void, hear, (int, unused)) {}
#else
HD_FUNCTION(void, hear) { *(int *)user = VERSION; }
#endif

#if VERSION == 7
typedef struct Health {
    char other;
} Health;
HD_CLASS(Health);
#elif VERSION == 8
HD_FUNCTION(void, taken) {}
#endif

HD_METHOD_NAMED(lent_version, Animal, version) { return 100 + VERSION; }

HD_MODULE {
#if VERSION == 8
    hd_function_register(world, HD_FUNCTION_OF(taken));
#elif VERSION == 10
    hd_fail(world, HD_WARNING, "a warning refuses nothing");
#endif
    hd_class_register(world, &(hd_class_desc){.name = "Kennel"});
    if (VERSION != 9)
        hd_class_set_method(hd_class_named(world, "Kennel"), HD_SEL(version), lent_version);
    return hd_function_register(world, HD_FUNCTION_OF(hear));
}
