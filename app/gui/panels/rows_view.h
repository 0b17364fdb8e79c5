#pragma once

#include "app/gui/panels/rows.h"
#include "app/gui/state/navigator.h"

#include <QAbstractTableModel>
#include <QTableView>

namespace ampscope {

class RowsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    const Rows& rows() const { return rows_; }
    void setRows(Rows rows);

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.items.size());
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.columns.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Rows rows_;
};

/// A table that filters and sorts off the GUI thread, and shares the navigator's selection.
class RowsView : public QTableView {
    Q_OBJECT

public:
    RowsView(const QString& name, Document& document, Navigator& navigator);

    void setSource(std::function<Rows()> source);
    const Rows& rows() const { return model_.rows(); }
    bool isRefreshing() const { return job_.isRunning(); }

    /// Selects the next row, or the one before, and shows its item on the canvas.
    void stepBy(int direction);

Q_SIGNALS:
    void rowsChanged();

private:
    void refresh();
    void take(const Rows& rows);
    void followSelection();
    bool isCurrent() const;

    Navigator& navigator_;
    RowsModel model_;
    std::function<Rows()> source_;
    bool isFollowing_ = false;
    LatestJob job_{this};
};

} // namespace ampscope
