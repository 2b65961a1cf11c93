#include "base/setting.h"

#include "base/number.h"

scree_status setting_check(const setting_def *def, double value) {
    const bool whole = def->step >= 1;
    if (number_is_within(value, def->least, def->most, whole)) {
        return status_ok();
    }
    return status_fail(SCREE_BAD_ARGUMENT, "must be a %snumber from %.10g to %.10g",
                       whole ? "whole " : "", def->least, def->most);
}
