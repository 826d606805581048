// A game's saved settings.
#pragma once

#include <map>
#include <string>

#include "dailies/base/data.h"

namespace cocos2d {

/// Starts from UserDefault.xml in the writable path, if there is one, and `flush` writes it there.
class UserDefault {
public:
    static UserDefault* getInstance();
    static void destroyInstance();
    static UserDefault* sharedUserDefault() { return getInstance(); }
    static void purgeSharedUserDefault() { destroyInstance(); }
    static const std::string& getXMLFilePath() { return getInstance()->_path; }
    /// Does not itself create the file, as `getInstance` does; so it tells a game's first run.
    static bool isXMLFileExist();

    UserDefault();
    ~UserDefault();
    CC_DISALLOW_COPY_AND_ASSIGN(UserDefault)

    bool getBoolForKey(const char* key, bool fallback = false);
    int getIntegerForKey(const char* key, int fallback = 0);
    float getFloatForKey(const char* key, float fallback = 0);
    double getDoubleForKey(const char* key, double fallback = 0);
    std::string getStringForKey(const char* key, const std::string& fallback = "");
    Data getDataForKey(const char* key, const Data& fallback = Data::Null);

    void setBoolForKey(const char* key, bool value);
    void setIntegerForKey(const char* key, int value);
    /// Keeps six decimals, as the engine does.
    void setFloatForKey(const char* key, float value) { setDoubleForKey(key, value); }
    void setDoubleForKey(const char* key, double value);
    void setStringForKey(const char* key, const std::string& value);
    void setDataForKey(const char* key, const Data& value);
    void deleteValueForKey(const char* key);

    void flush();

private:
    /// Null if the key has no value, or an empty one.
    const std::string* find(const char* key) const;

    std::string _path;
    std::map<std::string, std::string, std::less<>> _values;
    bool _changed = false;
};

}  // namespace cocos2d
