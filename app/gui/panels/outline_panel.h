#pragma once

#include "app/gui/panels/outline_model.h"
#include "app/gui/state/navigator.h"

#include <QTreeView>

namespace ampscope {

class OutlinePanel : public QTreeView {
    Q_OBJECT

public:
    OutlinePanel(Document& document, Navigator& navigator);

private:
    void followNavigator();

    Navigator& navigator_;
    OutlineModel model_;
    bool isFollowing_ = false;
};

} // namespace ampscope
