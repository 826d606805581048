#include <gmock/gmock.h>

#include <thread>

#include "dailies/base/autorelease_pool.h"
#include "dailies/base/context.h"
#include "dailies/base/map.h"
#include "dailies/base/ref_ptr.h"
#include "dailies/base/vector.h"

namespace dailies::tests {
namespace {

using namespace cocos2d;
using testing::ElementsAre;

struct Mortal : Ref {
    explicit Mortal(std::function<void()> lastWords = [] {}) : lastWords(std::move(lastWords)) {}
    ~Mortal() override { lastWords(); }
    std::function<void()> lastWords;
};

TEST(AutoreleasePool, ReleasesOldestFirstAndOnlyItsOwn) {
    std::string order;
    const Context context;
    (new Mortal([&] { order += "outer"; }))->autorelease();
    {
        const AutoreleasePool pool;
        (new Mortal([&] { order += 'a'; }))->autorelease();
        (new Mortal([&] { order += 'b'; }))->autorelease();
    }
    EXPECT_EQ(order, "ab");
}

TEST(AutoreleasePool, EndsWithItsContextEvenIfADestructorAutoreleases) {
    int deaths = 0;
    {
        const Context context;
        (new Mortal([&] { (new Mortal([&] { ++deaths; }))->autorelease(); }))->autorelease();
    }
    EXPECT_EQ(deaths, 1);
}

TEST(Context, IsBoundToOneThread) {
    const Context context;
    const PoolManager* elsewhere = nullptr;
    std::thread([&] { elsewhere = PoolManager::getInstance(); }).join();
    EXPECT_NE(elsewhere, PoolManager::getInstance());
}

TEST(RefPtr, HoldsOneReference) {
    bool dead = false;
    RefPtr<Mortal> first = newRef<Mortal>([&] { dead = true; });
    RefPtr<Ref> second = first;
    first = first.get();
    EXPECT_EQ(first->getReferenceCount(), 2u);
    first = nullptr;
    EXPECT_FALSE(dead);
    second.reset();
    EXPECT_TRUE(dead);
}

TEST(Vector, CountsEveryCopyOfAnElement) {
    const auto a = newRef<Mortal>(), b = newRef<Mortal>();
    Vector<Mortal*> vector{a, b, a};
    vector.pushBack(vector);
    EXPECT_EQ(a->getReferenceCount(), 5u);
    vector.eraseObject(a, true);
    vector.replace(0, a);
    EXPECT_THAT(vector, ElementsAre(a.get(), b.get()));
    vector = Vector<Mortal*>();
    EXPECT_EQ(a->getReferenceCount() + b->getReferenceCount(), 2u);
}

TEST(Vector, NoLongerHoldsAnElementThatIsDying) {
    Vector<Mortal*> vector;
    ssize_t sizeSeen = -1;
    vector.pushBack(newRef<Mortal>([&] { sizeSeen = vector.size(); }));
    vector.clear();
    EXPECT_EQ(sizeSeen, 0);
}

TEST(Map, KeepsPointerKeysInOrderOfInsertion) {
    const auto value = newRef<Mortal>();
    int keys[4] = {};
    Map<int*, Mortal*> map;
    for (const int i : {2, 0, 3, 1}) map.insert(&keys[i], value);
    map.erase(&keys[0]);
    const auto copy = map;
    EXPECT_THAT(copy.keys(), ElementsAre(&keys[2], &keys[3], &keys[1]));
    EXPECT_EQ(value->getReferenceCount(), 7u);
}

}  // namespace
}  // namespace dailies::tests
