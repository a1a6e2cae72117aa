var classicValue = 'declared globally'
